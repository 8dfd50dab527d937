import { formatCondition, formatTest } from '../formatting/conditions.ts';
import { formatNumber, formatPercent, formatScore } from '../formatting/numbers.ts';
import { formatBrief } from '../formatting/workings.ts';
import type { Messages } from '../i18n/en/index.ts';
import type { Tally } from '../model/splits.ts';
import { ROOT, type Model, type Tree } from '../model/tree.ts';
import { conditionOf } from './conditions.ts';
import { measureOf, mergeTallies, sum } from './impurity.ts';
import type { Place } from './layout.ts';
import { isLeaf, tallyOf } from './nodes.ts';

const LEVELS_ON_A_BRANCH = 3;
const LEVELS_IN_A_CONDITION = 30;

/** What a card says, on screen and on paper alike. */
export interface Card {
  kind: 'split' | 'leaf' | 'rest';
  /** The column that it splits on, or what it predicts. */
  title: string;
  /** Beside the title, and never cut short: a leaf's share of its class, or a split's mean. */
  figure: string;
  /** The position of the class that a leaf predicts. */
  label: number | null;
  tally: Tally;
  /** Regression: where the mean lies between the tree's lowest and highest, from 0 to 1. */
  meanShare: number | null;
  rows: string;
  impurity: string;
  /** On the branch that leads here. */
  test: string;
  condition: string;
  leaves: number;
}

export type CardWriter = (place: Pick<Place, 'node' | 'rest'>) => Card;

/** Passes over the whole tree once; each card after that is cheap. */
export function cardWriter(model: Model, text: Messages): CardWriter {
  const { tree, target } = model;
  const leaves = leavesUnder(tree);
  const meanShare = meanScale(tree);
  return ({ node, rest }) => {
    const nodes = rest ?? [node];
    const tally = rest ? mergeTallies(rest.map((one) => tallyOf(tree, one))) : tallyOf(tree, node);
    return {
      ...(rest ? restWords(text, rest) : nodeWords(model, text, node)),
      tally,
      meanShare: target.labels ? null : meanShare(tally.mean),
      rows:
        tally.rows < 10_000 ? text.terms.rows(tally.rows) : text.tree.rows(formatBrief(tally.rows)),
      leaves: sum(nodes.map((one) => leaves[one])),
    };
  };
}

type Words = Omit<Card, 'tally' | 'meanShare' | 'rows' | 'leaves'>;

function restWords(text: Messages, rest: number[]): Words {
  const title = text.tree.moreBranches(rest.length);
  return { kind: 'rest', title, figure: '', label: null, impurity: '', test: '', condition: '' };
}

function nodeWords(model: Model, text: Messages, node: number): Words {
  const { tree, target, recipe } = model;
  const condition = node === ROOT ? null : conditionOf(model, node);
  const impurity = target.labels
    ? formatScore(tree.impurity[node], 2)
    : formatBrief(tree.impurity[node]);
  return {
    ...heading(model, node),
    impurity: `${text.tree.measure[measureOf(recipe.criterion)]} ${impurity}`,
    test: condition ? formatTest(text.terms, condition, LEVELS_ON_A_BRANCH) : '',
    condition: condition
      ? formatCondition(text.terms, condition, LEVELS_IN_A_CONDITION)
      : text.tree.allRows,
  };
}

function heading(model: Model, node: number): Pick<Card, 'kind' | 'title' | 'figure' | 'label'> {
  const { tree, target, features } = model;
  const prediction = tree.prediction[node];
  if (!isLeaf(tree, node)) {
    const figure = target.labels ? '' : formatNumber(prediction);
    return { kind: 'split', title: features[tree.feature[node]].name, figure, label: null };
  }
  if (!target.labels) {
    return { kind: 'leaf', title: target.name, figure: formatNumber(prediction), label: null };
  }
  const share = tallyOf(tree, node).classes[prediction] / tree.weight[node];
  const title = target.labels[prediction];
  return { kind: 'leaf', title, figure: formatPercent(share), label: prediction };
}

function leavesUnder(tree: Tree): Int32Array {
  const leaves = new Int32Array(tree.size);
  for (let node = tree.size - 1; node >= ROOT; node--) {
    if (isLeaf(tree, node)) leaves[node] = 1;
    if (node !== ROOT) leaves[tree.parent[node]] += leaves[node];
  }
  return leaves;
}

function meanScale({ prediction }: Tree): (mean: number) => number {
  const lowest = prediction.reduce((least, mean) => Math.min(least, mean));
  const highest = prediction.reduce((most, mean) => Math.max(most, mean));
  return (mean) => (highest > lowest ? (mean - lowest) / (highest - lowest) : 0.5);
}
