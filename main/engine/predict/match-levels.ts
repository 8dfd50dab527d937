import { NONE } from '#shared/model/tree.ts';

const WHOLE_WITH_ZEROS = /^(-?(?:0|[1-9]\d*))\.0+$/;

/**
 * For each name, its position among the known ones, or NONE. As within one file, `1.0` is `1`, and
 * letter case is no difference unless it is to be kept.
 */
export function matchLevels(
  known: readonly string[],
  names: readonly string[],
  keepCase = false,
): Int32Array {
  const loosely = (name: string): string =>
    (keepCase ? name : name.toLowerCase()).replace(WHOLE_WITH_ZEROS, '$1');
  const exact = new Map(known.map((name, position) => [name, position]));
  const loose = new Map<string, number>();
  known.forEach((name, position) => {
    const key = loosely(name);
    loose.set(key, loose.has(key) ? NONE : position);
  });
  return Int32Array.from(names, (name) => exact.get(name) ?? loose.get(loosely(name)) ?? NONE);
}
