import type { TreeSettings } from '#shared/model/settings.ts';
import type { Warning } from '#shared/model/warnings.ts';
import { InputError } from '#shared/problem.ts';
import { sharedArray } from './rows.ts';
import { rowsWithValue, findColumn, isNumeric, type Column, type Table } from './table.ts';
import type { Groups, TrainingSet } from './training-set.ts';

/** Reads the column that decides a row's side. A row that lacks it could leak, so it is left out. */
export function readGroupsAndTimes(
  table: Table,
  { group, time, target }: TreeSettings,
  offered: Uint32Array,
  warnings: Warning[],
): Pick<TrainingSet, 'groups' | 'times'> & { rows: Uint32Array } {
  const name = group ?? time;
  if (name === undefined) return { rows: offered };
  if (group !== undefined && time !== undefined) throw new InputError('group-and-time', {});
  const column = findColumn(table, name);
  const params = { column: column.name };
  if (column === findColumn(table, target)) throw new InputError('dealt-by-target', params);
  const rows = rowsWithValue(column, offered);
  if (rows.length === 0) throw new InputError('no-values', params);
  const count = offered.length - rows.length;
  if (count > 0) warnings.push({ code: 'rows-not-dealt', params: { ...params, count } });
  if (group !== undefined) return { rows, groups: groupsOf(column, rows, table.rows) };
  if (!isNumeric(column)) throw new InputError('time-not-ordered', params);
  return { rows, times: column };
}

/** Rows that lack a value make one group. */
export function groupsOf(column: Column, rows: Uint32Array, rowCount: number): Groups {
  const cells = isNumeric(column) ? column.values : column.codes;
  const codeOf = new Map<number, number>();
  const codes = sharedArray(Int32Array, rowCount);
  for (const row of rows) {
    codes[row] = codeOf.get(cells[row]) ?? codeOf.size;
    codeOf.set(cells[row], codes[row]);
  }
  return { name: column.name, codes, count: codeOf.size };
}
