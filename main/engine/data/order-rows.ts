import { unpackLevels } from './dictionary.ts';
import { levelOrder } from './levels.ts';
import { sharedArray } from './rows.ts';
import { RowSorter } from './sort-rows.ts';
import { isMissing, isNumeric, type Column } from './table.ts';

/** In either direction, ties keep their order and rows without a value come last. */
export function orderRows(column: Column, rows: Uint32Array, descending: boolean): Uint32Array {
  const keyOf = keysOf(column);
  const keys = new Float64Array(rows.length);
  let present = 0;
  for (let at = 0; at < rows.length; at++) {
    const key = isMissing(column, rows[at]) ? NaN : keyOf(rows[at]);
    // Adding zero turns −0 into 0, which the radix sort would tell apart.
    keys[at] = (descending ? -key : key) + 0;
    if (!Number.isNaN(key)) present++;
  }
  const order = sharedArray(Uint32Array, rows.length);
  new RowSorter(rows.length).sort(keys, order);
  order.subarray(present).reverse();
  for (let at = 0; at < order.length; at++) order[at] = rows[order[at]];
  return order;
}

function keysOf(column: Column): (row: number) => number {
  if (isNumeric(column)) return (row) => column.values[row];
  const levels = unpackLevels(column.levels).map((level) => level.toLowerCase());
  const ranks = new Uint32Array(levels.length);
  levelOrder(levels).forEach((code, rank) => (ranks[code] = rank));
  return (row) => ranks[column.codes[row]];
}
