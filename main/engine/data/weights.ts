import { weighsClasses, type Recipe } from '#shared/model/recipe.ts';
import type { Warning } from '#shared/model/warnings.ts';
import { InputError } from '#shared/problem.ts';
import { sum } from '#shared/tree/impurity.ts';
import { keepRows, sharedArray } from './rows.ts';
import type { Column } from './table.ts';
import { classSizes, type TrainingSet } from './training-set.ts';

/** Outside these, products of weights overflow or vanish. */
const [LIGHTEST, HEAVIEST] = [1e-100, 1e100];

/** Rows of weight 0, or with none, are dropped. */
export function readWeights(
  column: Column,
  rows: Uint32Array,
  warnings: Warning[],
): { weights: Float64Array; rows: Uint32Array } {
  const { name } = column;
  if (column.type !== 'number') throw new InputError('weights-not-numbers', { column: name });
  const weights = column.values;
  const kept = keepRows(rows, (row) => weights[row] !== 0 && !Number.isNaN(weights[row]));
  const odd = kept.find((row) => weights[row] < LIGHTEST || weights[row] > HEAVIEST);
  if (odd !== undefined) {
    throw new InputError('weight-out-of-range', {
      column: name,
      row: odd + 1,
      weight: weights[odd],
    });
  }
  if (kept.length === 0) throw new InputError('no-weight', { column: name });
  const count = rows.length - kept.length;
  if (count > 0)
    warnings.push({ code: 'rows-dropped', params: { column: name, count, isWeight: true } });
  return { weights, rows: kept };
}

/** Sets the weights for growing on `rows`, so that no other row's class has a say in them. */
export function weigh(
  data: TrainingSet,
  rows: Uint32Array,
  { classWeight }: Pick<Recipe, 'classWeight'>,
): TrainingSet {
  const { rowWeights, labels } = data;
  if (classWeight === 'none') return { ...data, weights: rowWeights, weightOfClass: undefined };
  const sizes = classSizes(data, rows);
  const power = classWeight === 'balanced' ? 1 : 0.5;
  // All the rows together weigh what they did.
  const scale = sum(Array.from(sizes, (size) => size && size ** (1 - power)));
  const divisors = Float64Array.from(sizes, (size) => scale * size ** power);
  const weights = sharedArray(Float64Array, data.rowCount);
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    weights[row] = ((rowWeights ? rowWeights[row] : 1) * rows.length) / divisors[labels[row]];
  }
  const weightOfClass = rowWeights ? undefined : divisors.map((divisor) => rows.length / divisor);
  return { ...data, weights, weightOfClass };
}

/** The weights that a finished tree's nodes are counted by. */
export function weighAsCounted(
  data: TrainingSet,
  rows: Uint32Array,
  { classWeight }: Pick<Recipe, 'classWeight'>,
): TrainingSet {
  return weigh(data, rows, { classWeight: weighsClasses(classWeight) ? classWeight : 'none' });
}
