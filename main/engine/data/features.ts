import type { TreeSettings } from '#shared/model/settings.ts';
import type { Feature } from '#shared/model/tree.ts';
import type { Warning } from '#shared/model/warnings.ts';
import { InputError } from '#shared/problem.ts';
import { levelCount } from './dictionary.ts';
import {
  findColumn,
  isNumeric,
  MISSING_CODE,
  type Column,
  type Table,
  noSuchColumn,
} from './table.ts';

const ROWS_TO_TELL_IDENTIFIERS = 50;

/** In the table's order, whatever order they were asked for in: ties go to the earlier column. */
export function chooseFeatures(
  table: Table,
  settings: TreeSettings,
  warnings: Warning[],
): Column[] {
  const named = (names: readonly string[]): Set<Column> =>
    new Set(names.map((name) => findColumn(table, name)));
  const target = findColumn(table, settings.target);
  const ignored = named(settings.ignore ?? []).add(target);
  if (settings.weight !== undefined) {
    const weight = findColumn(table, settings.weight);
    if (weight === target) throw new InputError('target-as-weight', { column: target.name });
    ignored.add(weight);
  }
  const asked = settings.features && named(settings.features);
  if (asked?.has(target)) throw new InputError('target-as-feature', { column: target.name });
  if (settings.group !== undefined && !asked) ignored.add(findColumn(table, settings.group));

  const offered = table.columns.filter((column) => !ignored.has(column));
  const identifiers = new Set(asked ? [] : offered.filter((c) => isIdentifier(c, table.rows)));
  const leftOut = Array.from(identifiers, (column) => column.name);
  const features = offered.filter((column) => asked?.has(column) ?? !identifiers.has(column));
  if (features.length === 0) throw new InputError('no-features', { leftOut });
  if (leftOut.length > 0) warnings.push({ code: 'identifier', params: { columns: leftOut } });
  return features;
}

function isIdentifier(column: Column, rowCount: number): boolean {
  if (column.type === 'text') return true;
  if (rowCount < ROWS_TO_TELL_IDENTIFIERS || column.type === 'date') return false;
  if (isNumeric(column)) return countsTheRows(column.values);
  let present = 0;
  for (let row = 0; row < rowCount; row++) if (column.codes[row] !== MISSING_CODE) present++;
  return levelCount(column.levels) > present / 2;
}

/** Consecutive whole numbers, each once, in any order. */
function countsTheRows(values: Float64Array): boolean {
  const count = values.length;
  const seen = new Uint8Array(count);
  let [lowest, highest] = [Infinity, -Infinity];
  for (const value of values) {
    const slot = ((value % count) + count) % count;
    if (!Number.isInteger(value) || seen[slot]) return false;
    seen[slot] = 1;
    lowest = Math.min(lowest, value);
    highest = Math.max(highest, value);
  }
  return highest - lowest === count - 1;
}

export function findFeature(
  { features }: { features: readonly Feature[] },
  column: string,
): number {
  const names = features.map(({ name }) => name);
  if (!names.includes(column)) throw noSuchColumn(column, names);
  return names.indexOf(column);
}
