import { formatNumber, formatPercent } from '../formatting/numbers.ts';
import type { Messages } from '../i18n/en/index.ts';
import type { LeafScore } from '../model/evaluation.ts';
import type { Model } from '../model/tree.ts';
import { sum } from '../tree/impurity.ts';
import { pathTo } from '../tree/nodes.ts';
import { cardWriter, type CardWriter } from './cards.ts';

/** Cards that count the rows of a scored file in place of the training rows. */
export function scoredCardWriter(model: Model, text: Messages, scores: LeafScore[]): CardWriter {
  const { tree, target } = model;
  const trainingCard = cardWriter(model, text);
  const paths = scores.map(({ node }) => new Set(pathTo(tree, node)));
  const means = scores.map(({ actual: [mean] }) => mean).toSorted((a, b) => a - b);
  const range = means[means.length - 1] - means[0];
  return (place) => {
    const card = trainingCard(place);
    const nodes = place.rest ?? [place.node];
    const under = scores.filter((_, at) => nodes.some((node) => paths[at].has(node)));
    const rows = sum(under.map((leaf) => leaf.rows));
    const classes = target.labels?.map((_, label) => sum(under.map(({ actual }) => actual[label])));
    const counted = {
      ...card,
      tally: { ...card.tally, rows, weight: rows, classes: classes ?? [] },
      rows: text.terms.rows(rows),
      weight: null,
      impurity: '',
      mean: null,
    };
    if (classes) {
      const isScoredLeaf = card.kind === 'leaf' && rows > 0;
      return { ...counted, figure: isScoredLeaf ? formatPercent(under[0].fit) : '' };
    }
    if (rows === 0) return counted;
    const mean = sum(under.map((leaf) => leaf.rows * leaf.actual[0])) / rows;
    const share = range > 0 ? (mean - means[0]) / range : 0.5;
    return { ...counted, mean: { words: text.splits.mean(formatNumber(mean)), share } };
  };
}
