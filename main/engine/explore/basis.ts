import { choicesOf, settingsToRepeat } from '#shared/model/recipe.ts';
import type { TreeSettings } from '#shared/model/settings.ts';
import { ROOT, type Model } from '#shared/model/tree.ts';
import { pathTo } from '#shared/tree/nodes.ts';
import { decisionOf } from '#shared/tree/threshold.ts';
import type { EngineContext } from '../context.ts';
import { Router } from '../predict/router.ts';
import type { Brief } from '../prepare/plan.ts';
import { prepareStudy, type Study } from '../prepare/study.ts';
import { weighAsCounted } from '../prepare/weights.ts';
import { validationScheme, type Scheme } from '../score/validation.ts';
import { sharedArray } from '../table/shared-array.ts';
import { keepRows } from '../table/rows.ts';
import type { Table } from '../table/table.ts';

/** The data that a tree stands on, and the rows that grew and scored it. No test row is in `rows`. */
export interface Basis extends Study {
  scheme: Scheme;
}

export async function prepareBasis(
  table: Table,
  settings: Brief,
  context: EngineContext,
): Promise<Basis> {
  const study = await prepareStudy(table, settings, context);
  const scheme = validationScheme(study, settings.validation);
  const sealed = new Uint8Array(table.rows);
  for (const row of scheme.sealed ?? []) sealed[row] = 1;
  const rows = scheme.sealed ? keepRows(study.rows, (row) => sealed[row] === 0) : study.rows;
  return { ...study, rows, data: weighAsCounted(study.data, scheme.grown, study.plan), scheme };
}

/** The settings with the tree's own choices beside them. Its folds still choose for themselves. */
export function settingsAsGrown(settings: TreeSettings, model: Model): Brief {
  const { recipe } = model;
  return {
    ...settingsToRepeat(settings, recipe),
    task: model.target.labels ? 'classification' : 'regression',
    features: model.features.map((feature) => feature.name),
    branching: recipe.branching,
    asGrown: { ...choicesOf(recipe), ...decisionOf(recipe) },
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
  const rows: Uint32Array = sharedArray(Uint32Array, scheme.grown.length);
  rows.set(scheme.grown);
  return pathTo(tree, node)
    .slice(1)
    .reduce((reached, child) => narrow(reached, router, tree.parent[child], child), rows);
}

/** Keeps, in place, the rows that go to a child. Reading 32 before any is moved spares stalls. */
function narrow(rows: Uint32Array, router: Router, parent: number, child: number): Uint32Array {
  let count = 0;
  for (let first = 0; first < rows.length; first += 32) {
    const length = Math.min(32, rows.length - first);
    let bits = 0;
    for (let at = 0; at < length; at++)
      bits |= +(router.childOf(parent, rows[first + at]) === child) << at;
    for (; bits !== 0; bits &= bits - 1)
      rows[count++] = rows[first + 31 - Math.clz32(bits & -bits)];
  }
  return rows.subarray(0, count);
}
