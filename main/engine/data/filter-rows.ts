import { readClockTime } from '#shared/formatting/dates.ts';
import { limitSchema, type Filter, type Limit, type RangeFilter } from '#shared/model/steps.ts';
import { InputError } from '#shared/problem.ts';
import { unpackLevels } from './dictionary.ts';
import { matchLevels, findLevels } from './levels.ts';
import { allRows, keepRows } from './rows.ts';
import {
  findColumn,
  isMissing,
  isNumeric,
  type CategoryColumn,
  type Column,
  type NumberColumn,
  type Table,
  MISSING_CODE,
} from './table.ts';

const DAY = 86_400_000;

type RowTest = (row: number) => boolean;

/** The rows that pass every filter. */
export function filterRows(table: Table, where: readonly Filter[] = []): Uint32Array {
  const tests = where.map((filter) => testOf(findColumn(table, filter.column), filter));
  return tests.reduce((rows, test) => keepRows(rows, test), allRows(table.rows));
}

/** The same in another table than the filters were written for, which may lack a level that they name. */
export function filterOtherRows(
  table: Table,
  rows: Uint32Array,
  where: readonly Filter[],
): Uint32Array {
  const tests = where.map((filter) =>
    testOf(findColumn(table, filter.column), filter, (_, levels, names) =>
      matchLevels(
        levels,
        names.map((name) => name.normalize()),
      ),
    ),
  );
  return tests.reduce((kept, test) => keepRows(kept, test), rows);
}

export function containing(text: string): (level: string) => boolean {
  const wanted = text.normalize().toLowerCase();
  return (level) => level.toLowerCase().includes(wanted);
}

function testOf(column: Column, filter: Filter, find = findLevels): RowTest {
  if (filter.test === 'missing') return (row) => isMissing(column, row);
  if (filter.test === 'present') return (row) => !isMissing(column, row);
  return isNumeric(column) ? valueTest(column, filter) : levelTest(column, filter, find);
}

function levelTest(column: CategoryColumn, filter: Filter, find: typeof findLevels): RowTest {
  const levels = unpackLevels(column.levels);
  let passes: boolean[];
  if (filter.test === 'contains') {
    passes = levels.map(containing(filter.text));
  } else if ('levels' in filter) {
    const named = new Set(find(column.name, levels, filter.levels));
    passes = levels.map((_, code) => named.has(code) === (filter.test === 'in'));
  } else {
    throw mismatch(column, filter);
  }
  const { codes } = column;
  return (row) => codes[row] >= 0 && passes[codes[row]];
}

function valueTest(column: NumberColumn, filter: Filter): RowTest {
  if (filter.test === 'range') return rangeTest(column, filter);
  if (!('levels' in filter)) throw mismatch(column, filter);
  const spans = filter.levels.map((level) =>
    spanOf(column, column.type === 'number' && level !== '' ? Number(level) : level, filter),
  );
  const { values } = column;
  return (row) =>
    !Number.isNaN(values[row]) &&
    spans.some(([first, last]) => values[row] >= first && values[row] <= last) ===
      (filter.test === 'in');
}

function rangeTest(column: NumberColumn, filter: RangeFilter): RowTest {
  const span = (limit: Limit | undefined, unset: number): number[] =>
    limit === undefined ? [unset, unset] : spanOf(column, limit, filter);
  const [, above] = span(filter.above, NaN);
  const [atLeast] = span(filter.atLeast, -Infinity);
  const [below] = span(filter.below, NaN);
  const [, atMost] = span(filter.atMost, Infinity);
  const { values } = column;
  return (row) => {
    const value = values[row];
    // An unset strict limit is NaN, so that an infinity passes it.
    return value >= atLeast && value <= atMost && !(value <= above || value >= below);
  };
}

/** The first and the last value that a limit stands for. */
function spanOf(column: NumberColumn, limit: Limit, filter: Filter): [number, number] {
  if (column.type === 'time') {
    const seconds = readClockTime(String(limit));
    if (Number.isNaN(seconds)) throw mismatch(column, filter);
    return [seconds, seconds];
  }
  const fits = (typeof limit === 'number') === (column.type === 'number');
  const isClock = !Number.isNaN(readClockTime(String(limit)));
  if (!fits || isClock || !limitSchema.safeParse(limit).success) throw mismatch(column, filter);
  if (typeof limit === 'number') return [limit, limit];
  const hasTime = limit.includes('T');
  const start = Date.parse(hasTime ? limit.replace(/Z?$/, 'Z') : limit);
  return [start, hasTime ? start : start + DAY - 1];
}

function mismatch({ type }: Column, filter: Filter): InputError {
  return new InputError('filter-mismatch', { filter, type });
}

const MOST_LEVELS = 1000;

/** The commonest levels that contain the search. */
export function searchLevels(column: Column, search: string): { level: string; rows: number }[] {
  const matches = containing(search);
  const found = isNumeric(column) ? countCodes(column) : countLevels(column);
  return found.filter(({ level }) => matches(level)).slice(0, MOST_LEVELS);
}

function countLevels(column: CategoryColumn) {
  const levels = unpackLevels(column.levels);
  const counts = new Uint32Array(levels.length);
  for (const code of column.codes) if (code !== MISSING_CODE) counts[code]++;
  return levels
    .map((level, code) => ({ level, rows: counts[code] }))
    .toSorted((a, b) => b.rows - a.rows);
}

/** Numbers that stand for levels, in rising order. */
function countCodes({ values }: NumberColumn) {
  const counts = new Map<number, number>();
  for (const value of values)
    if (!Number.isNaN(value)) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts]
    .toSorted(([a], [b]) => a - b)
    .map(([code, rows]) => ({ level: String(code), rows }));
}
