import { z } from 'zod';

const share = z.number().min(0).max(1);
const cost = z.number().positive();

/** `by-eye` was picked while looking at the rows that score the tree. */
export const thresholdRuleSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['given', 'by-eye']), share }),
  z.strictObject({ kind: z.literal('best-f1') }),
  z.strictObject({ kind: z.literal('lowest-cost'), falsePositive: cost, falseNegative: cost }),
]);

/**
 * A node answers `positive` where that class's weighted share is at least `share`, and otherwise the
 * heaviest other class. A model's `tree.prediction` already follows it.
 */
export const thresholdSchema = z.object({
  /** A position in the target's labels. */
  positive: z.int().min(0),
  share,
  rule: thresholdRuleSchema,
});

/** A node answers the class with the highest gain × share − cost. Both are by class. */
export const labelRuleSchema = z.object({ gains: z.array(z.number()), costs: z.array(z.number()) });

export type LabelRule = z.infer<typeof labelRuleSchema>;
export type ThresholdRule = z.infer<typeof thresholdRuleSchema>;
export type Costs = Record<'falsePositive' | 'falseNegative', number>;
export type Threshold = z.infer<typeof thresholdSchema>;
