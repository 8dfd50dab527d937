import { isSetAside } from '#shared/model/evaluation.ts';
import type { Trained } from '#shared/model/grown-tree.ts';

/** Rows times columns. Shuffling within folds grows every fold's tree again. */
const MOST_CELLS_REGROWN = 1_000_000;

/** Whether importance by permutation is cheap enough to measure without being asked. */
export function isShufflingAffordable({ model, training, validation }: Trained): boolean {
  if (validation === null || isSetAside(validation.on)) return true;
  if (model.recipe.search) return false;
  return training.metrics.rows * model.features.length <= MOST_CELLS_REGROWN;
}
