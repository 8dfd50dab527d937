import type { insightChannels } from '#shared/contract/insight.ts';
import { ROOT } from '#shared/model/tree.ts';
import type { Handlers } from '../context.ts';
import { findNode } from '../trees/explore-node.ts';

export const insightHandlers: Handlers<keyof typeof insightChannels> = {
  'insight.distribution': async ({ treeId, node, column }, context) =>
    context.run('distribution', { ...(await findNode(context, treeId, node)), column }),
  'insight.stability': async ({ treeId, node }, context) =>
    context.run('stability', await findNode(context, treeId, node)),
  'insight.disagreements': async ({ treeId, nodes }, context) => {
    const { experiment, model } = await findNode(context, treeId, Math.max(...nodes));
    return context.run('disagreements', { experiment, model, nodes });
  },
  'insight.map': async ({ treeId, x, y }, context) => {
    const { experiment, model } = await findNode(context, treeId, ROOT);
    return context.run('decisionMap', { experiment, model, x, y });
  },
};
