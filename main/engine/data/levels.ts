const DECIMAL = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i;

/** Positions of the levels in sorted order: by number if all are numbers, else by code point. */
export function levelOrder(levels: readonly string[]): number[] {
  const positions = levels.map((_, position) => position);
  const byName = (a: number, b: number): number => compareCodePoints(levels[a], levels[b]);
  if (!levels.every((level) => DECIMAL.test(level))) return positions.toSorted(byName);
  return positions.toSorted((a, b) => Number(levels[a]) - Number(levels[b]) || byName(a, b));
}

export function sortLevels(levels: readonly string[]): string[] {
  return levelOrder(levels).map((position) => levels[position]);
}

// The < operator compares UTF-16 units, which puts emoji before some letters.
function compareCodePoints(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

import { NONE } from '#shared/model/tree.ts';
import { InputError } from '#shared/problem.ts';

const WHOLE_WITH_ZEROS = /^(-?(?:0|[1-9]\d*))\.0+$/;

/** What a level's spellings have in common. */
export function looseLevel(name: string, keepCase: boolean): string {
  return (keepCase ? name : name.toLowerCase()).replace(WHOLE_WITH_ZEROS, '$1');
}

/** Programs write a truth value either way. */
export const OTHER_SPELLING = new Map([
  ['true', '1'],
  ['false', '0'],
  ['1', 'true'],
  ['0', 'false'],
]);

/**
 * For each name, its position among the known ones, or NONE. `1.0` is `1`, which is `true`, and
 * letter case is no difference unless it is to be kept.
 */
export function matchLevels(
  known: readonly string[],
  names: readonly string[],
  keepCase = false,
): Int32Array {
  const loosely = (name: string): string => looseLevel(name, keepCase);
  const exact = new Map(known.map((name, position) => [name, position]));
  const loose = new Map<string, number>();
  known.forEach((name, position) => {
    const key = loosely(name);
    loose.set(key, loose.has(key) ? NONE : position);
  });
  const find = (key: string): number | undefined =>
    loose.get(key) ?? loose.get(OTHER_SPELLING.get(key) ?? key);
  return Int32Array.from(names, (name) => exact.get(name) ?? find(loosely(name)) ?? NONE);
}

const LEVELS_LISTED = 8;

/** The positions of the named levels. A misspelt name is refused, as it would quietly match no row. */
export function findLevels(column: string, levels: string[], names: string[]): Int32Array {
  const positions = matchLevels(
    levels,
    names.map((name) => name.normalize()),
  );
  const unknown = positions.indexOf(NONE);
  if (unknown < 0) return positions;
  const some = levels.slice(0, LEVELS_LISTED);
  throw new InputError('no-such-level', {
    column,
    level: names[unknown],
    some,
    total: levels.length,
  });
}
