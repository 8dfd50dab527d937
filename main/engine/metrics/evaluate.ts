import type { Evaluation, ScoredRows } from '#shared/model/evaluation.ts';
import type { Tree } from '#shared/model/tree.ts';
import type { Groups } from '../data/training-set.ts';
import type { EachGroup } from './classification-intervals.ts';
import {
  classificationMetrics,
  countAnswer,
  emptyConfusion,
  macroScores,
} from './classification.ts';
import { regressionWithIntervals, regressionMetrics } from './regression.ts';

const MOST_POINTS = 1000;

/** The right answers, by table row, and the groups within which rows are alike. */
export type Truth = ({ names: string[]; codes: Uint16Array } | { amounts: Float64Array }) & {
  groups?: Groups;
};

/** `predicted` holds an amount, or a position in the names, for each of `rows`. */
export function evaluate(
  truth: Truth,
  rows: Uint32Array,
  predicted: Float64Array,
  on: ScoredRows,
): Evaluation {
  if ('codes' in truth) {
    const confusion = confusionOf(truth.codes, rows, predicted, truth.names.length);
    const groups = truth.groups && outcomesByGroup(truth, truth.groups, rows, predicted);
    return { on, metrics: classificationMetrics(truth.names, confusion, groups), points: [] };
  }
  const count = Math.min(MOST_POINTS, rows.length);
  const points = Array.from({ length: count }, (_, index) => {
    const at = Math.floor((index * rows.length) / count);
    return { actual: truth.amounts[rows[at]], predicted: predicted[at] };
  });
  const metrics = regressionWithIntervals(truth.amounts, predicted, rows, truth.groups);
  return { on, metrics, points };
}

/** Macro F1 or R² alone, with no matrix and no interval: cheap enough to follow a drag. */
export function scoreOf(truth: Truth, rows: Uint32Array, predicted: Float64Array): number | null {
  if ('amounts' in truth) return regressionMetrics(truth.amounts, predicted, rows).r2;
  const [right, actual, given] = [0, 1, 2].map(() => new Int32Array(truth.names.length));
  for (let at = 0; at < rows.length; at++) {
    const label = truth.codes[rows[at]];
    const answer = predicted[at] | 0;
    actual[label]++;
    given[answer]++;
    right[label] += +(label === answer);
  }
  return macroScores(
    Array.from(right, (tp, label) => ({ tp, fp: given[label] - tp, fn: actual[label] - tp })),
  ).f1;
}

/** The training score of a tree whose leaves count their rows, with no need to send them down again. */
export function evaluateLeaves(tree: Tree, names: string[]): Evaluation {
  const { classStart, classLabel, classCounts } = tree;
  const confusion = emptyConfusion(names.length);
  for (let node = 0; node < tree.size; node++) {
    if (tree.childCount[node] > 0) continue;
    for (let at = classStart[node]; at < classStart[node + 1]; at++) {
      confusion[classLabel[at]][tree.prediction[node]] += classCounts[at];
    }
  }
  return { on: { kind: 'training' }, metrics: classificationMetrics(names, confusion), points: [] };
}

/** Counts each group afresh at every visit, since there may be nearly as many groups as rows. */
function outcomesByGroup(
  { names, codes }: Extract<Truth, { names: string[] }>,
  groups: Groups,
  rows: Uint32Array,
  predicted: Float64Array,
): EachGroup {
  // Each group's positions, as a linked list.
  const firsts = new Int32Array(groups.count).fill(-1);
  const nexts = new Int32Array(rows.length);
  rows.forEach((row, at) => {
    nexts[at] = firsts[groups.codes[row]];
    firsts[groups.codes[row]] = at;
  });
  const classes = names.map((_, label) => ({ label, tp: 0, fp: 0, fn: 0 }));
  const isUnmet = (label: number) =>
    classes[label].tp + classes[label].fp + classes[label].fn === 0;
  return (visit) => {
    for (const first of firsts) {
      const parts = [];
      for (let at = first; at >= 0; at = nexts[at]) {
        const [actual, answer] = [codes[rows[at]], predicted[at]];
        if (isUnmet(actual)) parts.push(classes[actual]);
        if (answer !== actual && isUnmet(answer)) parts.push(classes[answer]);
        countAnswer(classes, actual, answer, 1);
      }
      visit(parts, 1);
      for (const part of parts) part.tp = part.fp = part.fn = 0;
    }
  };
}

function confusionOf(
  actual: Uint16Array,
  rows: Uint32Array,
  predicted: Float64Array,
  size: number,
): number[][] {
  const cells = new Int32Array(size * size);
  for (let at = 0; at < rows.length; at++) cells[actual[rows[at]] * size + (predicted[at] | 0)]++;
  return Array.from({ length: size }, (_, label) => [
    ...cells.subarray(label * size, (label + 1) * size),
  ]);
}
