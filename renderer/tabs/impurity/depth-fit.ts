import type { DepthScore } from '#shared/model/grown-tree.ts';

/** A fall in the score smaller than this is not called underfitting or overfitting. */
const NOTICEABLE = 0.01;

export interface DepthFit {
  /** The shallowest depth with the highest score on unseen rows. */
  best: DepthScore;
  /** The first and last depths that score about as well. */
  goodFrom: number;
  goodTo: number;
}

/** Null where no unseen rows were scored. */
export function depthFit(scores: readonly DepthScore[]): DepthFit | null {
  const top = Math.max(...scores.map(({ unseen }) => unseen ?? -Infinity));
  const best = scores.find(({ unseen }) => unseen === top);
  if (!best) return null;
  const good = scores.filter(({ unseen }) => unseen !== null && unseen >= top - NOTICEABLE);
  return { best, goodFrom: good[0].depth, goodTo: good[good.length - 1].depth };
}

const TICKS = [-1, -0.8, -0.6, -0.4, -0.2, 0, 0.2, 0.4, 0.6, 0.8, 1];

/** Round ticks from the lowest score up to 1, which no score passes. */
export function ticksUnder(scores: readonly DepthScore[]): number[] {
  const lowest = Math.min(
    0.8,
    ...scores.flatMap(({ training, unseen }) => [training ?? 1, unseen ?? 1]),
  );
  return TICKS.slice(
    Math.max(
      0,
      TICKS.findLastIndex((tick) => tick <= lowest + NOTICEABLE),
    ),
  );
}
