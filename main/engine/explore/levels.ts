import { containing } from '../steps/filter-rows.ts';
import { unpackLevels } from '../table/dictionary.ts';
import { isNumeric, MISSING_CODE, type Column } from '../table/table.ts';

const MOST_LEVELS = 1000;

/** The commonest levels that contain the search. */
export function searchLevels(column: Column, search: string): { level: string; rows: number }[] {
  if (isNumeric(column)) return [];
  const levels = unpackLevels(column.levels);
  const counts = new Uint32Array(levels.length);
  for (const code of column.codes) if (code !== MISSING_CODE) counts[code]++;
  const matches = containing(search);
  return levels
    .flatMap((level, code) => (matches(level) ? { level, rows: counts[code] } : []))
    .toSorted((a, b) => b.rows - a.rows)
    .slice(0, MOST_LEVELS);
}
