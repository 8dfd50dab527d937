import type { TreeSettings } from '#shared/model/settings.ts';
import { ROOT, type Model } from '#shared/model/tree.ts';
import { pathTo } from '#shared/tree/nodes.ts';
import type { EngineContext } from '../context.ts';
import { Router } from '../predict/router.ts';
import { prepareStudy, type Study } from '../prepare/study.ts';
import { weigh } from '../prepare/weights.ts';
import { validationScheme, type Scheme } from '../score/validation.ts';
import { keepRows } from '../table/rows.ts';
import type { Table } from '../table/table.ts';

/** The data that a tree stands on, and the rows that grew and scored it. */
export interface Basis extends Study {
  scheme: Scheme;
}

export async function prepareBasis(
  table: Table,
  settings: TreeSettings,
  context: EngineContext,
): Promise<Basis> {
  const study = await prepareStudy(table, settings, context);
  const scheme = validationScheme(study, settings.validation);
  return { ...study, data: weigh(study.data, scheme.grown, study.plan), scheme };
}

/** The settings with the tree's own choices fixed, so that no default is worked out again. */
export function settingsAsGrown(settings: TreeSettings, model: Model): TreeSettings {
  return {
    ...settings,
    task: model.target.labels ? 'classification' : 'regression',
    features: model.features.map((feature) => feature.name),
    criterion: model.recipe.criterion,
    branching: model.recipe.branching,
  };
}

/** The training rows that reach a node whole. */
export function rowsAt(
  { data, scheme }: Basis,
  { tree, recipe }: Model,
  node: number,
): Uint32Array {
  if (node === ROOT) return scheme.grown;
  const router = new Router(tree, data.inputs, recipe);
  const path = pathTo(tree, node);
  return keepRows(scheme.grown, (row) => {
    let step = 1;
    while (step < path.length && router.childOf(path[step - 1], row) === path[step]) step++;
    return step === path.length;
  });
}
