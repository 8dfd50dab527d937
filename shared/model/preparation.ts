import { z } from 'zod';

/** One change to a table. Steps apply in order, and each sees the columns as the last left them. */
export const stepSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('rename'), column: z.string(), name: z.string() }),
  z.strictObject({
    kind: z.literal('recode'),
    column: z.string(),
    /** The values are levels, or numeric codes as text. One that no group holds keeps its name. */
    groups: z.array(z.strictObject({ name: z.string(), values: z.array(z.string()) })),
  }),
  z.strictObject({ kind: z.literal('derive'), name: z.string(), formula: z.string() }),
]);

export type Step = z.infer<typeof stepSchema>;

/** A category is text, and a condition is true, false or missing. */
export type FormulaType = 'number' | 'text' | 'date' | 'time' | 'condition';
