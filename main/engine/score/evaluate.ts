import type { Evaluation, ScoredRows } from '#shared/model/evaluation.ts';
import type { Tree } from '#shared/model/tree.ts';
import { classificationMetrics, emptyConfusion, macroScores } from './classification.ts';
import { regressionWithIntervals } from './regression-intervals.ts';
import { regressionMetrics } from './regression.ts';

const MOST_POINTS = 1000;

/** The right answers, by table row. */
export type Truth = { names: string[]; codes: Uint16Array } | { amounts: Float64Array };

/** `predicted` holds an amount, or a position in the names, for each of `rows`. */
export function evaluate(
  truth: Truth,
  rows: Uint32Array,
  predicted: Float64Array,
  on: ScoredRows,
): Evaluation {
  if ('codes' in truth) {
    const confusion = confusionOf(truth.codes, rows, predicted, truth.names.length);
    return { on, metrics: classificationMetrics(truth.names, confusion), points: [] };
  }
  const count = Math.min(MOST_POINTS, rows.length);
  const points = Array.from({ length: count }, (_, index) => {
    const at = Math.floor((index * rows.length) / count);
    return { actual: truth.amounts[rows[at]], predicted: predicted[at] };
  });
  return { on, metrics: regressionWithIntervals(truth.amounts, predicted, rows), points };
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
  const { mixStart, mixLabel, mixWeight } = tree;
  const confusion = emptyConfusion(names.length);
  for (let node = 0; node < tree.size; node++) {
    if (tree.childCount[node] > 0) continue;
    for (let at = mixStart[node]; at < mixStart[node + 1]; at++) {
      confusion[mixLabel[at]][tree.prediction[node]] += mixWeight[at];
    }
  }
  return { on: { kind: 'training' }, metrics: classificationMetrics(names, confusion), points: [] };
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
