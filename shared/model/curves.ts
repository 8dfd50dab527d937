import { z } from 'zod';

/** Where scores lie in 0 to 1, the points give exact counts at every 1/100. */
export const SHARE_STEPS = 100;

/** The rows whose score is at least `threshold`: `tp` of the positive class, and `fp` of the rest. */
const operatingPointSchema = z.object({ threshold: z.number(), tp: z.number(), fp: z.number() });

/** How well a score ranks one class above the rest. Draw it through shared/report/curve-series.ts. */
export const curvesSchema = z.object({
  positive: z.string(),
  positives: z.number(),
  negatives: z.number(),
  /** Both are worked out from every row, however few points are kept. */
  rocArea: z.number(),
  averagePrecision: z.number(),
  /** A few hundred at most, from the highest threshold to the lowest, which takes in every row. */
  points: z.array(operatingPointSchema).min(1),
  /** By band of score: its mean, and the share that is positive. Empty unless scores lie in 0 to 1. */
  calibration: z.array(z.object({ score: z.number(), share: z.number(), rows: z.number() })),
});

export type Curves = z.infer<typeof curvesSchema>;
export type OperatingPoint = z.infer<typeof operatingPointSchema>;
