/** A point of a gain curve. Curves run from the lowest threshold to the highest. */
export interface Cut {
  threshold: number;
  score: number;
}

export function nearestCut(cuts: readonly Cut[], value: number): Cut {
  const distance = ({ threshold }: Cut) => Math.abs(threshold - value);
  return cuts.reduce((nearest, cut) => (distance(cut) < distance(nearest) ? cut : nearest));
}

/** The cut so many steps above or below a value, which need not be on a cut itself. */
export function stepCut(cuts: readonly Cut[], value: number, steps: number): Cut {
  const from =
    steps > 0
      ? cuts.findLastIndex(({ threshold }) => threshold <= value)
      : cuts.filter(({ threshold }) => threshold < value).length;
  return cuts[Math.min(Math.max(from + steps, 0), cuts.length - 1)];
}
