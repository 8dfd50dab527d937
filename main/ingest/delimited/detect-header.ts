import { isDate } from '../cells/dates.ts';
import type { MissingMarkers } from '../cells/missing-markers.ts';
import { isNumber } from '../cells/numbers.ts';

const ROWS_SAMPLED = 200;
const USUAL_SHARE = 0.8;

export type FirstRow = 'names' | 'values' | 'unsure';
type Kind = 'year' | 'number' | 'date' | 'word';
type Vote = 'name' | 'measure' | 'repeated-word' | 'lone-word';

/** Classifies the first row by how it differs from those below it. Cells are already trimmed. */
export function classifyFirstRow([first, ...rest]: string[][], missing: MissingMarkers): FirstRow {
  if (first.length > 2 && first.every((cell, index) => cell === String(index))) return 'unsure';
  const body = rest
    .slice(0, ROWS_SAMPLED)
    .filter((row) => row.some((cell, index) => cell !== first[index]));
  const votes = first.flatMap((cell, index) => {
    if (missing.matchesInAnyCase(cell)) return [];
    const below = body.map((row) => row[index] ?? '');
    return vote(
      cell,
      below.filter((value) => !missing.matchesInAnyCase(value)),
    );
  });
  if (votes.includes('name')) return 'names';
  if (votes.includes('measure')) return 'values';
  const repeated = votes.filter((each) => each === 'repeated-word').length;
  return repeated * 2 > votes.length ? 'values' : 'unsure';
}

function vote(cell: string, below: string[]): Vote {
  const kind = kindOf(cell);
  if (below.includes(cell)) return kind === 'word' ? 'repeated-word' : 'measure';
  const kinds = below.map(kindOf);
  const areMostly = (...wanted: Kind[]): boolean =>
    kinds.filter((each) => wanted.includes(each)).length > USUAL_SHARE * kinds.length;
  if (kind === 'word') return areMostly('year', 'number', 'date') ? 'name' : 'lone-word';
  if (kind === 'date' && areMostly('year', 'number')) return 'name';
  // A year names a column of small numbers, but may well be one of a column of large ones.
  if (kind === 'year' && below.length > 0 && isFarFromAll(+cell, below)) return 'name';
  return areMostly('word') ? 'lone-word' : 'measure';
}

function isFarFromAll(year: number, below: string[]): boolean {
  const sizes = below.map((value) => Math.abs(parseFloat(value)));
  return sizes.every((size) => size < year / 4) || sizes.every((size) => size > year * 4);
}

function kindOf(cell: string): Kind {
  if (/^(?:19|20)\d\d$/.test(cell)) return 'year';
  if (isNumber(cell)) return 'number';
  return isDate(cell) ? 'date' : 'word';
}
