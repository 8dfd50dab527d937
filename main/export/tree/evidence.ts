import { formatPercent } from '#shared/formatting/numbers.ts';
import { formatSize } from '#shared/formatting/sizes.ts';
import type { Messages } from '#shared/i18n/en/index.ts';
import type { Model } from '#shared/model/tree.ts';
import { shownTallyOf, showsWeights } from '#shared/tree/row-shares.ts';

/** A node's rows, and its weight if weights were asked for. */
export function sizeText(model: Model, text: Messages, node: number): string {
  const tally = shownTallyOf(model, node);
  return showsWeights(model.recipe)
    ? formatSize(text, model.recipe, tally)
    : text.terms.rows(tally.rows);
}

/** The share of the class that a leaf answers: of its rows, unless weights were asked for. */
export function shareText(model: Model, text: Messages, leaf: number): string {
  const { classes, weight } = shownTallyOf(model, leaf);
  const share = formatPercent(classes[model.tree.prediction[leaf]] / weight);
  return showsWeights(model.recipe) ? text.terms.byWeight(share) : share;
}
