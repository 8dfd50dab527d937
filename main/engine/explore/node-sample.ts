import type { Model } from '#shared/model/tree.ts';
import { sampleAt } from '../c45/explore-c45.ts';
import type { Sample } from '../c45/sample.ts';
import { rowsAt, type Basis } from './basis.ts';

/** The training rows at a node, with those that C4.5 sends there only in part. */
export function nodeSample(basis: Basis, model: Model, node: number): Sample {
  return model.recipe.algorithm === 'c45'
    ? sampleAt(basis.data, basis.scheme.grown, { tree: model.tree, node })
    : { rows: rowsAt(basis, model, node), shares: null };
}
