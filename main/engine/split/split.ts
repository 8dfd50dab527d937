/** How good a split is. */
export interface Worth {
  /** The node's weight times the criterion's score. */
  merit: number;
  /** The node's weight times the gain. It differs from the merit only under gain ratio. */
  drop: number;
}

export interface Split extends Worth {
  feature: number;
  /** As in a Tree: Infinity parts present from missing, and NaN goes with `groups`. */
  threshold: number;
  /** For a category: the level codes of each branch. */
  groups: number[][] | null;
  /** The branch of rows that lack the value; NONE where the node has no such rows. */
  missingBranch: number;
}

export function branchCount(split: Pick<Split, 'groups'>): number {
  return split.groups?.length ?? 2;
}

export function makeSplit(
  feature: number,
  { merit, drop }: Worth,
  test: number | number[][],
  missingBranch: number,
): Split {
  const isThreshold = typeof test === 'number';
  const [threshold, groups] = isThreshold ? [test, null] : [NaN, test];
  return { feature, merit, drop, threshold, groups, missingBranch };
}

/** Halves first, so that nothing overflows; neighbouring doubles have no value between them. */
export function thresholdBetween(below: number, above: number): number {
  const middle = below / 2 + above / 2;
  return middle < above && middle >= below ? middle : below;
}
