import { NONE } from '#shared/model/tree.ts';

export interface Split {
  feature: number;
  merit: number;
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

export function thresholdSplit(
  feature: number,
  merit: number,
  threshold: number,
  missingBranch: number,
): Split {
  return { feature, merit, threshold, groups: null, missingBranch };
}

/** `groups` may hold the missing code. The branch with the first level comes first. */
export function levelsSplit(
  feature: number,
  merit: number,
  groups: number[][],
  missingCode: number,
): Split {
  const sorted = groups
    .map((group) => group.toSorted((a, b) => a - b))
    .toSorted((a, b) => a[0] - b[0]);
  const missingBranch = sorted.findIndex((group) => group.at(-1) === missingCode);
  if (missingBranch !== NONE) sorted[missingBranch].pop();
  return { feature, merit, threshold: NaN, groups: sorted, missingBranch };
}

/** Halves first, so that nothing overflows; neighbouring doubles have no value between them. */
export function thresholdBetween(below: number, above: number): number {
  const middle = below / 2 + above / 2;
  return middle < above && middle >= below ? middle : below;
}
