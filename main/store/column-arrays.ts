import { isNumeric, type Column } from '#main/engine/data/table.ts';
import type { Steps } from './steps.ts';

export type ColumnHead = Pick<Column, 'name' | 'type'>;

type Part = 'values' | 'codes' | 'level-bytes' | 'level-ends';

/** Takes a column apart into the arrays that are stored. */
export function arraysOf(column: Column): [Part, ArrayBufferView][] {
  if (isNumeric(column)) return [['values', column.values]];
  return [
    ['codes', column.codes],
    ['level-bytes', column.levels.bytes],
    ['level-ends', column.levels.ends],
  ];
}

export function* assembleColumn(
  { name, type }: ColumnHead,
  read: (part: Part) => Steps<SharedArrayBuffer>,
): Steps<Column> {
  if (type === 'number' || type === 'date') {
    return { name, type, values: new Float64Array(yield* read('values')) };
  }
  const codes = new Int32Array(yield* read('codes'));
  const bytes = new Uint8Array(yield* read('level-bytes'));
  const ends = new Uint32Array(yield* read('level-ends'));
  return { name, type, codes, levels: { bytes, ends } };
}
