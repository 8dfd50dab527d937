import { isSetAside } from '#shared/model/evaluation.ts';
import type { ColumnImportance, Importance } from '#shared/model/importance.ts';
import { isChosenFromRows } from '#shared/model/threshold.ts';
import type { Model, Tree } from '#shared/model/tree.ts';
import { labelled } from '#shared/tree/threshold.ts';
import type { Basis } from '../explore/basis.ts';
import { pruneAt, type FullTree } from '../prune/alphas.ts';
import { foldTreeTask, overFolds, type Workers } from '../score/fit-folds.ts';
import { impurityShares } from '#shared/tree/importance.ts';
import { permutationDrops } from './by-permutation.ts';

interface Subject {
  basis: Basis;
  model: Model;
  /** For a tree of fixed alpha: its folds' full trees, which spare growing them again. */
  byFold?: FullTree[];
}

/** For each of the scheme's folds, the tree that never saw its rows. */
async function unseenTrees({ basis, model, byFold }: Subject, workers: Workers): Promise<Tree[]> {
  if (isSetAside(basis.scheme.on)) return [model.tree];
  const { alpha, classWeight } = model.recipe;
  if (
    !byFold ||
    alpha === null ||
    classWeight === 'splits-only' ||
    isChosenFromRows(basis.plan.aim?.rule)
  )
    return overFolds(foldTreeTask, basis, workers);
  return byFold.map(({ tree, alphas }) => labelled(pruneAt(tree, alpha, alphas), model.recipe));
}

const dropOf = ({ permutation }: ColumnImportance): number => permutation?.mean ?? 0;

export async function measureImportance(
  { basis, model, byFold }: Subject,
  workers: Workers,
): Promise<Importance> {
  const shares = impurityShares(model);
  const trees = await unseenTrees({ basis, model, byFold }, workers);
  const { shuffling, drops } = await permutationDrops(basis, trees, workers);
  const columns = model.features
    .map(({ name }, at) => ({
      column: name,
      impurity: shares[at],
      permutation: drops?.[at] ?? null,
    }))
    .toSorted((a, b) => dropOf(b) - dropOf(a) || b.impurity - a.impurity);
  return { columns, shuffling };
}
