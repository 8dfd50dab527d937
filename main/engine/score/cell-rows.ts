import type { CellLeaf } from '#shared/model/comparison.ts';
import type { MatrixCell } from '#shared/model/rows.ts';
import type { Model } from '#shared/model/tree.ts';
import type { Basis } from '../explore/basis.ts';
import { Router } from '../predict/router.ts';
import { keepRows } from '../table/rows.ts';
import type { Answers } from './unseen-answers.ts';

export interface OnCell {
  basis: Basis;
  model: Model;
  /** Unset: the training rows. */
  unseen?: Answers;
  cell: Pick<MatrixCell, 'actual' | 'predicted' | 'leaf'>;
}

const routerOf = ({ basis, model }: OnCell): Router =>
  new Router(model.tree, basis.data.inputs, model.recipe);

export function cellRows(input: OnCell): Uint32Array {
  const { basis, unseen, cell } = input;
  const router = routerOf(input);
  const rows = unseen?.rows ?? basis.scheme.grown;
  const predicted = unseen?.predicted ?? router.predict(rows);
  const [isActual, isPredicted] = [cell.actual, cell.predicted].map((names) =>
    (basis.target.labels ?? []).map((label) => names.includes(label)),
  );
  const inCell = keepRows(
    rows,
    (row, at) => isActual[basis.data.labels[row]] && isPredicted[predicted[at]],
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
