import { closest, distance } from 'fastest-levenshtein';
import { InputError } from '#shared/problem.ts';
import type { Column, Table } from './table.ts';

const NAMES_LISTED = 12;

export function findColumn(table: Table, name: string): Column {
  const wanted = name.normalize();
  const column = table.columns.find((candidate) => candidate.name === wanted);
  if (column) return column;
  throw noSuchColumn(
    wanted,
    table.columns.map((candidate) => candidate.name),
  );
}

export function noSuchColumn(name: string, names: string[]): InputError {
  return new InputError('no-such-column', {
    name,
    nearest: nearestName(name, names),
    some: names.slice(0, NAMES_LISTED),
    total: names.length,
  });
}

function nearestName(name: string, names: string[]): string | null {
  if (names.length === 0) return null;
  const folded = names.map((candidate) => candidate.toLowerCase());
  const nearest = closest(name.toLowerCase(), folded);
  const isNear = distance(name.toLowerCase(), nearest) <= Math.max(1, name.length / 3);
  return isNear ? names[folded.indexOf(nearest)] : null;
}
