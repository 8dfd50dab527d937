import { z } from 'zod';
import { readClockTime } from '../formatting/dates.ts';

const column = z.string();
/** A number, or a date in ISO form, or a time. A date without a time stands for its whole day. */
export const limitSchema = z.union([
  z.number(),
  z.iso.date(),
  z.iso.datetime({ local: true }),
  z.string().refine((text) => !Number.isNaN(readClockTime(text))),
]);
const limit = limitSchema.optional();

/** A row without a value passes no test but `missing`. */
export const filterSchema = z.discriminatedUnion('test', [
  z.strictObject({
    column,
    test: z.literal('range'),
    above: limit,
    atLeast: limit,
    below: limit,
    atMost: limit,
  }),
  z.strictObject({ column, test: z.enum(['in', 'not-in']), levels: z.array(z.string()).min(1) }),
  z.strictObject({ column, test: z.literal('contains'), text: z.string().min(1) }),
  z.strictObject({ column, test: z.enum(['missing', 'present']) }),
]);

const groupSchema = z.strictObject({ name: z.string().min(1), labels: z.array(z.string()).min(1) });

/** Turns the target's values into the classes that the tree predicts. */
export const targetStepSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('merge'), groups: z.array(groupSchema).min(1) }),
  z.strictObject({ kind: z.literal('cut'), cuts: z.array(z.number()).min(1).max(100) }),
]);

export type Limit = z.infer<typeof limitSchema>;
export type Filter = z.infer<typeof filterSchema>;
export type RangeFilter = Extract<Filter, { test: 'range' }>;
export type Group = z.infer<typeof groupSchema>;
export type TargetStep = z.infer<typeof targetStepSchema>;

export function risingCuts(cuts: readonly number[]): number[] {
  return [...new Set(cuts)].toSorted((a, b) => a - b);
}

/** Lowest first. A value on a cut belongs to the class above it. */
export function cutLabels(cuts: readonly number[]): string[] {
  const rising = risingCuts(cuts);
  const upper = rising.map((cut, at) =>
    at + 1 < rising.length ? `≥ ${cut}, < ${rising[at + 1]}` : `≥ ${cut}`,
  );
  return [`< ${rising[0]}`, ...upper];
}

export function mergedLabels(step: TargetStep | undefined): string[] {
  return step?.kind === 'merge' ? step.groups.flatMap((group) => group.labels) : [];
}
