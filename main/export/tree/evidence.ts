import { formatPercent, formatCount } from '#shared/formatting/numbers.ts';
import type { Messages } from '#shared/i18n/en/index.ts';
import type { Model } from '#shared/model/tree.ts';
import { tallyOf } from '#shared/tree/nodes.ts';
import { formatSize, markWeighted } from '#shared/wording/sizes.ts';

/** A node's rows, and its weight if there are weights. */
export function sizeText({ tree, recipe }: Model, text: Messages, node: number): string {
  return formatSize(text, recipe, tallyOf(tree, node));
}

/** The share of the class that a leaf answers. Under weights, its share of the rows follows. */
export function shareText({ tree, recipe }: Model, text: Messages, leaf: number): string {
  const { classes, weight, counts, rows } = tallyOf(tree, leaf);
  const answer = tree.prediction[leaf];
  const share = markWeighted(text, recipe, formatPercent(classes[answer] / weight));
  return counts
    ? `${share}, ${text.decision.ofRows(formatCount(counts[answer]), text.terms.rows(rows))}`
    : share;
}
