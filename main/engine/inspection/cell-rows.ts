import type { CellLeaf } from '#shared/model/comparison.ts';
import type { MatrixCell } from '#shared/model/rows.ts';
import type { Model } from '#shared/model/tree.ts';
import { keepRows } from '../data/rows.ts';
import { Router } from '../model/router.ts';
import type { Experiment } from '../validation/experiment.ts';
import type { Answers } from '../validation/fit-folds.ts';

export interface OnCell {
  experiment: Experiment;
  model: Model;
  /** Unset: the training rows. */
  unseen?: Answers;
  cell: Pick<MatrixCell, 'actual' | 'predicted' | 'leaf'>;
}

const routerOf = ({ experiment, model }: OnCell): Router =>
  new Router(model.tree, experiment.data.inputs);

export function cellRows(input: OnCell): Uint32Array {
  const { experiment, unseen, cell } = input;
  const router = routerOf(input);
  const rows = unseen?.rows ?? experiment.scheme.grown;
  const predicted = unseen?.predicted ?? router.predict(rows);
  const [isActual, isPredicted] = [cell.actual, cell.predicted].map((names) =>
    (experiment.target.labels ?? []).map((label) => names.includes(label)),
  );
  const inCell = keepRows(
    rows,
    (row, at) => isActual[experiment.data.labels[row]] && isPredicted[predicted[at]],
  );
  if (cell.leaf === undefined) return inCell;
  const leaves = router.leavesOf(inCell);
  return keepRows(inCell, (_, at) => leaves[at] === cell.leaf);
}

/** The fullest first. */
export function cellLeaves(input: OnCell): CellLeaf[] {
  const counts = new Map<number, number>();
  for (const leaf of routerOf(input).leavesOf(cellRows(input)))
    counts.set(leaf, (counts.get(leaf) ?? 0) + 1);
  return Array.from(counts, ([node, rows]) => ({ node, rows })).toSorted(
    (a, b) => b.rows - a.rows || a.node - b.node,
  );
}
