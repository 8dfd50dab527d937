import { growthOrder } from '#shared/drawing/growth-order.ts';
import type { Trained } from '#shared/model/grown-tree.ts';
import { declarationOf } from '#shared/model/learners.ts';
import type { TreeSettings } from '#shared/model/settings.ts';
import type { Model, Fitted } from '#shared/model/tree.ts';
import type { EngineContext } from './data/context.ts';
import type { Executor } from './data/executor.ts';
import type { Table } from './data/table.ts';
import { learnerOf } from './learners/index.ts';
import { countedPlainly } from './model/class-weights.ts';
import { cutTree } from './model/node.ts';
import { assess, assessTogether } from './validation/assess.ts';
import { prepareExperiment, type Experiment } from './validation/experiment.ts';
import { foldTask, overFolds, rowSetsOf } from './validation/fit-folds.ts';
import type { Learner } from './validation/learner.ts';
import { recipeOf } from './validation/options.ts';

export async function train(
  table: Table,
  settings: TreeSettings,
  context: EngineContext,
): Promise<Trained> {
  const startedAt = performance.now();
  const experiment = await prepareExperiment(table, settings, context);
  const sketch = context.wantsSketches && (await firstSketch(experiment, context.executor));
  if (sketch) context.onProgress({ phase: 'growing', fraction: 0, sketch });
  const learner = learnerOf(experiment.options);
  const assessed = learner.fitTogether
    ? assessTogether(
        experiment,
        await learner.fitTogether(experiment, rowSetsOf(experiment), { startedAt, ...context }),
      )
    : await fitAndAssess(learner, experiment, context);
  return { ...assessed, settings, fitSeconds: (performance.now() - startedAt) / 1000 };
}

async function fitAndAssess(learner: Learner, experiment: Experiment, context: EngineContext) {
  const { onProgress, wantsSketches } = context;
  const fitted = await learner.fit(experiment, experiment.scheme.grown, context);
  if (wantsSketches)
    onProgress({ phase: 'scoring', fraction: 0, sketch: sketchOf(experiment, fitted) });
  return assess(experiment, fitted, await overFolds(foldTask(learner), experiment, context));
}

const LEAVES = 8;
/** Rows times columns. A smaller table's own tree comes as soon. */
const FEWEST_CELLS = 50_000;

/** A few splits, unpruned and unscored, to look at while a large table's tree is being chosen. */
export async function firstSketch(
  experiment: Experiment,
  executor: Executor,
): Promise<Model | undefined> {
  const { data, scheme, options } = experiment;
  const isSlow = options.prune === 'cross-validated' || !declarationOf(options).isGreedy;
  if (!isSlow || scheme.grown.length * data.inputs.length < FEWEST_CELLS) return undefined;
  const quick = {
    ...options,
    maxLeaves: Math.min(LEAVES, options.maxLeaves),
    prune: 'none',
  } as const;
  const tree = await learnerOf(options).grow(data, scheme.grown, quick, executor);
  return sketchOf(
    experiment,
    countedPlainly(
      { tree, recipe: recipeOf(quick, null) },
      data,
      scheme.grown,
      options.aim?.positive,
    ),
  );
}

/** The top of a tree. */
export function sketchOf({ target, features }: Experiment, { tree, recipe }: Fitted): Model {
  const shown = new Set(growthOrder(tree, LEAVES - 1));

  return {
    target,
    features,
    recipe,
    tree: cutTree(tree, (node) => !shown.has(node), 'max-leaves'),
  };
}
