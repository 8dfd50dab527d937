import type { OnNode } from '#main/core/tree-jobs.ts';
import { isNumeric } from '#main/engine/data/table.ts';
import { isSurveyed } from '#main/engine/inspection/survey.ts';
import { usedFeatures } from '#main/engine/model/bind.ts';
import { cellAt } from '#main/ingest/table-cells.ts';
import { preparationOf } from '#shared/model/dataset.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import type { NodeSplits } from '#shared/model/splits.ts';
import { type Model, ROOT } from '#shared/model/tree.ts';
import { InputError } from '#shared/problem.ts';
import type { Context, Handler, Handlers } from '../context.ts';
import { loadTable } from '../datasets/dataset.ts';
import { getExperiment, onTree } from './experiment.ts';
import { getTree } from './stored-tree.ts';

const surveys = new WeakMap<Model, Map<number, NodeSplits>>();

/** The large nodes of a tree that no hand has changed are searched together, once. */
export const rankRivals: Handler<'splits.rivals'> = async ({ treeId, node, bestOnly }, context) => {
  const grown = await getTree(context, treeId);
  const found = await nodeOf(context, grown, node);
  const { model, editing } = grown;
  if (bestOnly && !editing && isSurveyed(model, node)) {
    const survey = surveys.get(model) ?? (await context.run('surveyTree', found));
    surveys.set(model, survey);
    const splits = survey.get(node);
    if (splits) return splits;
  }
  return context.run('rankSplits', { ...found, bestOnly });
};

async function findNode(context: Context, treeId: number, node: number): Promise<OnNode> {
  return nodeOf(context, await getTree(context, treeId), node);
}

async function nodeOf(context: Context, grown: GrownTree, node: number): Promise<OnNode> {
  if (node >= grown.model.tree.size) throw new InputError('no-such-node', {});
  return { experiment: await getExperiment(context, grown), model: grown.model, node };
}

const readCase: Handler<'leaves.case'> = async (request, context) => {
  const grown = await getTree(context, request.treeId);
  const row = request.row ?? (await getExperiment(context, grown)).scheme.grown[0];
  const names = usedFeatures(grown.model).map(({ name }) => name);
  const table = await loadTable(context, grown.datasetId, names, preparationOf(grown.settings));
  if (row >= table.rows) throw new InputError('no-such-row', { row: row + 1 });
  const entries = table.columns.flatMap((column) => {
    const cell = cellAt(column, row);
    if (cell === null) return [];
    return { column: column.name, value: isNumeric(column) ? column.values[row] : cell };
  });
  return { row, entries };
};

export const inspectionHandlers = {
  'splits.rivals': rankRivals,
  'splits.curve': async ({ treeId, node, column }, context) =>
    context.run('columnCurve', { ...(await findNode(context, treeId, node)), column }),
  'inspection.distribution': async ({ treeId, node, column }, context) =>
    context.run('distribution', { ...(await findNode(context, treeId, node)), column }),
  'inspection.stability': async ({ treeId, node }, context) =>
    context.run('stability', await findNode(context, treeId, node)),
  'inspection.disagreements': async ({ treeId, nodes }, context) => {
    const { experiment, model } = await findNode(context, treeId, Math.max(...nodes));
    return context.run('disagreements', { experiment, model, nodes });
  },
  'inspection.map': async ({ treeId, x, y }, context) => {
    const { experiment, model } = await findNode(context, treeId, ROOT);
    return context.run('decisionMap', { experiment, model, x, y });
  },
  'leaves.totals': async ({ treeId, label }, context) => {
    const grown = await getTree(context, treeId);
    return context.run('treeTotals', { ...(await onTree(context, grown)), label });
  },
  'leaves.case': readCase,
  'leaves.answer': async ({ treeId, entries }, context) =>
    context.run('answerCase', { model: (await getTree(context, treeId)).model, entries }),
} satisfies Partial<Handlers>;
