import {
  CLASSES_TO_ORDER_BY,
  MOST_LEVELS_FOR_ALL_SUBSETS,
} from '../../growth/splitting/level-search.ts';
import { BestCut } from './best-cut.ts';
import type { Bins } from './bins.ts';
import type { Scales } from './scales.ts';

/** Parts the binned levels in two by gain. `left` is empty where no parting is allowed. */
export function twoGroups(
  bins: Bins,
  scales: Scales,
  minLeaf: number,
): { cut: BestCut; left: number[] } {
  const { codes } = bins;
  const classes = bins.loadOnto(scales);
  const present = [...classes.keys()].filter((label) => classes[label] > 0);
  const cut = new BestCut(scales, minLeaf);
  if (present.length > 2 && codes.length <= MOST_LEVELS_FOR_ALL_SUBSETS) {
    for (let step = 1; step < 2 ** (codes.length - 1); step++) {
      const subset = step ^ (step >> 1);
      const moved = Math.log2(step & -step);
      bins.move(codes[moved], scales, (subset >> moved) & 1 ? 1 : -1);
      cut.consider(subset);
    }
    return { cut, left: cut.tried > 0 ? codes.filter((_, bit) => (cut.at >> bit) & 1) : [] };
  }
  let best: number[] = [];
  const largest = present.toSorted((a, b) => classes[b] - classes[a]);
  for (const label of largest.slice(0, present.length > 2 ? CLASSES_TO_ORDER_BY : 1)) {
    const order = codes
      .map((code) => ({ code, share: bins.classWeight(code, label) / bins.weightOf(code) }))
      .toSorted((a, b) => a.share - b.share)
      .map(({ code }) => code);
    bins.loadOnto(scales);
    for (let at = 1; at < order.length; at++) {
      bins.move(order[at - 1], scales);
      if (cut.consider(at)) best = order;
    }
  }
  return { cut, left: best.slice(0, cut.at) };
}
