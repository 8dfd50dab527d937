import { levelsOfCode } from '../prepare/shape-levels.ts';
import type { LevelsInput } from '../prepare/training-set.ts';

const POOLED_NAMED = 2;

/** Pooled levels go by the first few of their names. */
export function levelName(input: LevelsInput, names: readonly string[], code: number): string {
  const levels = levelsOfCode(input, code);
  const named = levels.slice(0, POOLED_NAMED).map((each) => names[each]);
  return [...named, ...(levels.length > POOLED_NAMED ? ['…'] : [])].join(', ');
}
