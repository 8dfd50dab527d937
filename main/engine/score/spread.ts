import { sum } from '#shared/tree/impurity.ts';

/** The spread is the sample's standard deviation: 0 for a single value. */
export function meanAndSpread(values: readonly number[]): { mean: number; spread: number } {
  const mean = sum(values) / values.length;
  const squares = sum(values.map((value) => (value - mean) ** 2));
  return { mean, spread: values.length > 1 ? Math.sqrt(squares / (values.length - 1)) : 0 };
}
