import type { ColumnImportance, Importance } from '#shared/model/importance.ts';
import type { Model } from '#shared/model/tree.ts';
import type { Basis } from '../explore/basis.ts';
import type { Workers } from '../score/fit-folds.ts';
import { impurityShares } from './by-impurity.ts';
import { permutationDrops } from './by-permutation.ts';

const dropOf = ({ permutation }: ColumnImportance): number => permutation?.mean ?? 0;

export async function measureImportance(
  { basis, model }: { basis: Basis; model: Model },
  workers: Workers,
): Promise<Importance> {
  const shares = impurityShares(model);
  const { shuffling, drops } = await permutationDrops(basis, model.tree, workers);
  const columns = model.features
    .map(({ name }, at) => ({
      column: name,
      impurity: shares[at],
      permutation: drops?.[at] ?? null,
    }))
    .toSorted((a, b) => dropOf(b) - dropOf(a) || b.impurity - a.impurity);
  return { columns, shuffling };
}
