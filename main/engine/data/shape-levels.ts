import type { TreeSettings } from '#shared/model/settings.ts';
import { NONE, type Feature } from '#shared/model/tree.ts';
import { InputError } from '#shared/problem.ts';
import { matchLevels } from './levels.ts';
import { sharedArray } from './rows.ts';
import type { Input, LevelsInput } from './training-set.ts';

/** Gives a category the user's order, or pools its rare levels. */
export function shapeLevels(
  input: Input,
  feature: Feature,
  rows: Uint32Array,
  { orders, poolBelow }: TreeSettings,
): Input {
  const order = orders?.find(({ column }) => column.normalize() === feature.name);
  if (input.kind !== 'levels') {
    if (order) throw new InputError('order-of-numbers', { column: feature.name });
    return input;
  }
  if (order) return ordered(input, feature, order.levels, rows);
  return poolBelow ? pooled(input, rows, poolBelow) : input;
}

/** The levels that a code of the input stands for. */
export function levelsOfCode({ pool }: LevelsInput, code: number): number[] {
  return code === pool?.[0] ? pool : [code];
}

function ordered(
  input: LevelsInput,
  { name, levels }: Feature,
  order: string[],
  rows: Uint32Array,
): Input {
  const matches = matchLevels(
    levels,
    order.map((level) => level.normalize()),
  );
  const sequence = [...new Set(matches)].filter((code) => code !== NONE);
  const placeOf = new Int32Array(input.missingCode + 1).fill(NONE);
  [...sequence, input.missingCode].forEach((code, place) => (placeOf[code] = place));
  const sizes = levelSizes(input, rows);
  const unplaced = levels.filter((_, code) => placeOf[code] === NONE && sizes[code] > 0);
  if (unplaced.length > 0)
    throw new InputError('order-incomplete', { column: name, levels: unplaced });
  const steps = Float64Array.from(sequence.keys());
  const codes = recoded(input, placeOf);
  const places = {
    kind: 'counted',
    values: new Float64Array(),
    codes,
    steps,
    missingCode: steps.length,
  } as const;
  return { ...input, ordinal: { sequence, places } };
}

function pooled(input: LevelsInput, rows: Uint32Array, fewestRows: number): Input {
  const sizes = levelSizes(input, rows);
  const pool = [...input.origins.keys()].filter((code) => sizes[code] < fewestRows);
  if (pool.length < 2) return input;
  const codeOf = Int32Array.from(sizes.keys());
  for (const code of pool) codeOf[code] = pool[0];
  return { ...input, codes: recoded(input, codeOf), pool, unpooled: input.codes };
}

export function levelSizes({ codes, missingCode }: LevelsInput, rows: Uint32Array): Int32Array {
  const sizes = new Int32Array(missingCode + 1);
  for (let at = 0; at < rows.length; at++) sizes[codes[rows[at]]]++;
  return sizes;
}

function recoded({ codes }: LevelsInput, codeOf: Int32Array): Int32Array {
  const result = sharedArray(Int32Array, codes.length);
  for (let row = 0; row < codes.length; row++) result[row] = codeOf[codes[row]];
  return result;
}

const POOLED_NAMED = 2;

/** Pooled levels go by the first few of their names. */
export function levelName(input: LevelsInput, names: readonly string[], code: number): string {
  const levels = levelsOfCode(input, code);
  const named = levels.slice(0, POOLED_NAMED).map((each) => names[each]);
  return [...named, ...(levels.length > POOLED_NAMED ? ['…'] : [])].join(', ');
}
