import type { treeChannels } from '#shared/contract/trees.ts';
import type { Handlers } from '../context.ts';
import { compareCriteria } from './compare-criteria.ts';
import { rankRivals, traceCurve } from './explore-node.ts';
import { getExperiment, getTree } from './get-tree.ts';
import { unprunedOf } from './get-unpruned.ts';
import { growTree, regrowTree } from './grow-tree.ts';
import type { StoredSummary } from './save-tree.ts';
import { scoreColumns } from './score-columns.ts';

export const treeHandlers: Handlers<keyof typeof treeChannels> = {
  'trees.list': ({ datasetId }, { workspace }) =>
    workspace.trees
      .list<StoredSummary>(datasetId)
      .map(({ id, name, summary }) => ({ ...summary, id, datasetId, name })),
  'trees.get': ({ treeId }, context) => getTree(context, treeId),
  'trees.grow': growTree,
  'trees.regrow': regrowTree,
  'trees.duplicate': ({ treeId, name }, context) => {
    const { trees } = context.workspace;
    const original = trees.get(treeId);
    const copyId = trees.add({ ...original, name });
    if (original.testedAs !== null) trees.markTested(copyId, original.testedAs);
    return getTree(context, copyId);
  },
  'trees.rename': ({ treeId, name }, { workspace }) => workspace.trees.rename(treeId, name),
  'trees.delete': ({ treeId }, { workspace }) => workspace.trash.put({ kind: 'tree', id: treeId }),
  'trees.compareCriteria': compareCriteria,
  'trees.depthCurve': async ({ treeId }, context) =>
    context.run('depthCurve', await getExperiment(context, await getTree(context, treeId))),
  'trees.pruningPath': async ({ treeId }, context) => {
    const grown = await getTree(context, treeId);
    return context.run('tracePath', {
      ...(await unprunedOf(context, grown)),
      rule: grown.model.tree.decision,
    });
  },
  'trees.importance': async ({ treeId }, context) => {
    const grown = await getTree(context, treeId);
    const { settings, model, validation } = grown;
    const isCutBack = typeof settings.prune === 'number' && validation?.on.kind === 'folds';
    const byFold = isCutBack ? (await unprunedOf(context, grown)).byFold : undefined;
    return context.run('measureImportance', {
      experiment: await getExperiment(context, grown),
      model,
      byFold,
    });
  },
  'splits.rivals': rankRivals,
  'splits.curve': traceCurve,
  'scores.columns': scoreColumns,
  'scores.matrix': (typed, context) => context.run('scoreMatrix', typed),
};
