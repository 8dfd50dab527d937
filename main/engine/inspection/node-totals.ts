import type { NodeTotals, TreeTotals } from '#shared/model/inspection.ts';
import type { RowPart } from '#shared/model/rows.ts';
import { ROOT, type Model } from '#shared/model/tree.ts';
import { keepRows, sharedArray } from '../data/rows.ts';
import { Router } from '../model/router.ts';
import type { Experiment } from '../validation/experiment.ts';

interface OnTree {
  experiment: Experiment;
  model: Model;
}

/** The rows whose leaf lies at or under a node. */
export function rowsUnder(
  input: OnTree & { node: number; part: RowPart; isTestOpen?: boolean },
): Uint32Array {
  const { tree } = input.model;
  const isUnder = new Uint8Array(tree.size);
  isUnder[input.node] = 1;
  for (let node = input.node + 1; node < tree.size; node++)
    isUnder[node] = isUnder[tree.parent[node]];
  const rows = rowsOfPart(input.experiment, input.part, input.isTestOpen);
  const leaves = leavesOf(input, rows);
  return keepRows(rows, (_, at) => isUnder[leaves[at]] === 1);
}

export function treeTotals({ label, ...input }: OnTree & { label: number }): TreeTotals {
  const unseen = rowsOfPart(input.experiment, 'unseen');
  return {
    training: nodeTotals(input, input.experiment.scheme.grown, label),
    unseen: unseen.length > 0 ? nodeTotals(input, unseen, label) : null,
  };
}

function nodeTotals(input: OnTree, counted: Uint32Array, label: number): NodeTotals {
  const { size, parent, prediction, classCount } = input.model.tree;
  const { labels, targets } = input.experiment.data;
  const [rows, outcome, loss] = Array.from({ length: 3 }, () => new Float64Array(size));
  leavesOf(input, counted).forEach((leaf, at) => {
    const row = counted[at];
    rows[leaf]++;
    outcome[leaf] += classCount > 0 ? +(labels[row] === label) : targets[row];
    loss[leaf] +=
      classCount > 0 ? +(labels[row] !== prediction[leaf]) : (targets[row] - prediction[leaf]) ** 2;
  });
  for (const totals of [rows, outcome, loss]) {
    for (let node = size - 1; node > ROOT; node--) totals[parent[node]] += totals[node];
  }
  return { rows, outcome, loss };
}

function leavesOf({ experiment, model }: OnTree, rows: Uint32Array): Int32Array {
  return new Router(model.tree, experiment.data.inputs).leavesOf(rows);
}

/** Folds score other trees than this one, and a test share joins the rest only once it is opened. */
function rowsOfPart(
  { scheme: { grown, on, folds, sealed } }: Experiment,
  part: RowPart,
  isTestOpen = false,
): Uint32Array {
  const unseen = (on.kind !== 'folds' && folds.at(0)?.scored) || new Uint32Array();
  if (part !== 'all') return part === 'training' ? grown : unseen;
  const test = (isTestOpen && sealed) || new Uint32Array();
  const all = sharedArray(Uint32Array, grown.length + unseen.length + test.length);
  all.set(grown);
  all.set(unseen, grown.length);
  all.set(test, grown.length + unseen.length);
  all.sort();
  return all;
}
