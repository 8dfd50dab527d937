import type { Model } from '#shared/model/tree.ts';
import { sampleAt } from '../learners/c45/explore-c45.ts';
import type { Sample } from '../learners/c45/sample.ts';
import { rowsAt, type Experiment } from '../validation/experiment.ts';

/** The training rows at a node, with those that C4.5 sends there only in part. */
export function nodeSample(experiment: Experiment, model: Model, node: number): Sample {
  return model.tree.sharesMissing
    ? sampleAt(experiment.data, experiment.scheme.grown, { tree: model.tree, node })
    : { rows: rowsAt(experiment, model, node), shares: null };
}
