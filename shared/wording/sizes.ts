import type { Messages } from '../i18n/en/index.ts';
import { isWeighted, type Recipe } from '../model/recipe.ts';
import type { Tally } from '../model/splits.ts';

/** “12 rows”, or “12 rows, weight 30.5” where the two can differ. */
export function formatSize(
  { terms }: Messages,
  recipe: Recipe,
  size: Pick<Tally, 'rows' | 'weight'>,
): string {
  const rows = terms.rows(size.rows);
  return isWeighted(recipe) ? `${rows}, ${terms.weight(size.weight)}` : rows;
}

/** Marks a figure, or its name, that was worked out from weights. */
export function markWeighted({ terms }: Messages, recipe: Recipe, figure: string): string {
  return isWeighted(recipe) ? terms.byWeight(figure) : figure;
}
