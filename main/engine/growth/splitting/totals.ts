// Totals are a stretch of a Float64Array that sums up some rows: how many, their weight, then the
// weight of each class present at the node or, for regression, the weighted sum of centred targets.

export const ROWS = 0;
export const WEIGHT = 1;
export const PARTS = 2;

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
