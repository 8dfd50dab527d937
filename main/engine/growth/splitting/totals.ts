// Arithmetic on totals, which are laid out as the criteria's costs read them.

export { PARTS, ROWS, WEIGHT } from '#shared/criteria/criterion.ts';

export function addTotals(
  into: Float64Array,
  from: Float64Array,
  at: number,
  stride: number,
): void {
  for (let part = 0; part < stride; part++) into[part] += from[at + part];
}

export function removeTotals(
  into: Float64Array,
  from: Float64Array,
  at: number,
  stride: number,
): void {
  for (let part = 0; part < stride; part++) into[part] -= from[at + part];
}

// For a handful of numbers these loops are several times as quick as `set` and `fill`.

export function copyTotals(
  into: Float64Array,
  from: Float64Array,
  at: number,
  stride: number,
): void {
  for (let part = 0; part < stride; part++) into[part] = from[at + part];
}

export function clearTotals(totals: Float64Array, at: number, stride: number): void {
  for (let part = 0; part < stride; part++) totals[at + part] = 0;
}
