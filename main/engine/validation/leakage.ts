import { NONE, ROOT, type Tree } from '#shared/model/tree.ts';
import type { Warning } from '#shared/model/warnings.ts';
import { sum } from '#shared/tree/impurity.ts';
import { classTotals } from '#shared/tree/nodes.ts';
import type { Input, TrainingSet } from '../data/training-set.ts';
import type { Experiment } from './experiment.ts';

const FEWEST_ROWS = 50;
const FEWEST_OUTSIDE_COMMONEST = 10;
/** With smaller groups than this, a column could sort the rows by memorising them. */
const ROWS_PER_GROUP = 10;
const MOST_GROUPS = 64;
/** The share of the root's impurity below which a column is too good to be true. */
const SUSPECT = { classes: 0.05, amounts: 0.02, missing: 0.15 };

/** A column that gives the answer away wins the root, so no other needs to be looked at. */
export function leakageWarnings(
  { data, features, target, scheme }: Experiment,
  tree: Tree,
): Warning[] {
  const feature = tree.feature[ROOT];
  if (feature === NONE || scheme.grown.length < FEWEST_ROWS) return [];
  const isClassified = data.classCount > 0;
  if (
    isClassified &&
    shareOutsideCommonest(tree) * tree.rows[ROOT] < FEWEST_OUTSIDE_COMMONEST - 0.5
  )
    return [];
  const byMissing =
    isClassified && leftByMissing(data, data.inputs[feature], scheme.grown) <= SUSPECT.missing;
  if (!byMissing && leftByRootColumn(tree) > SUSPECT[isClassified ? 'classes' : 'amounts'])
    return [];
  const params = { column: features[feature].name, target: target.name, byMissing };
  return [{ code: 'leakage', params }];
}

function totalsAt(tree: Tree, node: number): number[] {
  return [...classTotals(tree).subarray(tree.classStart[node], tree.classStart[node + 1])];
}

function shareOutsideCommonest(tree: Tree): number {
  return 1 - Math.max(...totalsAt(tree, ROOT)) / tree.weight[ROOT];
}

/** Gini times the rows, whatever criterion grew the tree. */
function totalGini(counts: number[]): number {
  const total = sum(counts);
  return total > 0 ? total - sum(counts.map((count) => count * count)) / total : 0;
}

/** The share of impurity left by the top splits, for as long as they stay on the root's column. */
function leftByRootColumn(tree: Tree): number {
  const impurityOf = (node: number): number =>
    tree.classCount > 0 ? totalGini(totalsAt(tree, node)) : tree.impurity[node] * tree.weight[node];
  const most = Math.min(tree.rows[ROOT] / ROWS_PER_GROUP, MOST_GROUPS + tree.classCount);
  const reached = [ROOT];
  let [groups, left] = [1, 0];
  for (const node of reached) {
    const children = tree.childCount[node];
    if (tree.feature[node] === tree.feature[ROOT] && groups + children - 1 <= most) {
      groups += children - 1;
      for (let child = 0; child < children; child++) reached.push(tree.firstChild[node] + child);
    } else {
      left += impurityOf(node);
    }
  }
  const whole = impurityOf(ROOT);
  return whole > 0 ? left / whole : 1;
}

/** The share of impurity left by knowing only whether a row has a value. */
function leftByMissing(
  { classCount, labels }: TrainingSet,
  input: Input,
  rows: Uint32Array,
): number {
  if (input.kind === 'sorted' && !input.hasMissing) return 1;
  const [present, missing] = [0, 1].map(() => Array.from({ length: classCount }, () => 0));
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    const lacks =
      input.kind === 'levels'
        ? input.codes[row] === input.missingCode
        : Number.isNaN(input.values[row]);
    (lacks ? missing : present)[labels[row]]++;
  }
  const whole = totalGini(present.map((count, label) => count + missing[label]));
  return (totalGini(present) + totalGini(missing)) / whole;
}
