import type { Model } from '#shared/model/tree.ts';
import { growthOrder } from '#shared/tree/growth-order.ts';
import type { Basis } from './explore/basis.ts';
import type { Fitted } from './fit.ts';
import { flatten, unflatten } from './grow/draft.ts';
import { growTree } from './grow/grow.ts';
import type { Crew } from './parallel/crew.ts';
import { recipeOf } from './prepare/plan.ts';
import { countedPlainly } from './threshold/unweigh.ts';

const LEAVES = 8;
/** Rows times columns. A smaller table's own tree comes as soon. */
const FEWEST_CELLS = 50_000;

/** A few splits, unpruned and unscored, to look at while a large table's tree is being chosen. */
export async function firstSketch(basis: Basis, crew: Crew): Promise<Model | undefined> {
  const { data, scheme, plan } = basis;
  const isSlow = plan.prune === 'cross-validated' || plan.search !== undefined;
  if (!isSlow || scheme.grown.length * data.inputs.length < FEWEST_CELLS) return undefined;
  const quick = { ...plan, maxLeaves: Math.min(LEAVES, plan.maxLeaves), prune: 'none' } as const;
  const tree = await growTree(data, scheme.grown, quick, crew);
  return sketchOf(
    basis,
    countedPlainly({ tree, recipe: recipeOf(quick, null) }, basis, scheme.grown),
  );
}

/** The top of a tree. */
export function sketchOf({ target, features }: Basis, { tree, recipe }: Fitted): Model {
  const shown = new Set(growthOrder(tree, LEAVES - 1));
  const top = unflatten(tree, (node) => !shown.has(node), 'max-leaves');
  return { target, features, recipe, tree: flatten(top, tree.classCount) };
}
