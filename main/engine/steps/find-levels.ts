import { NONE } from '#shared/model/tree.ts';
import { InputError } from '#shared/problem.ts';
import { matchLevels } from '../predict/match-levels.ts';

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
