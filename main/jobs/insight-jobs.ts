import { decisionMap } from '#main/engine/explore/decision-map.ts';
import { distributionOf } from '#main/engine/explore/distribution.ts';
import { nodeSample } from '#main/engine/explore/node-sample.ts';
import { measureStability } from '#main/engine/explore/stability.ts';
import { soloCrew } from '#main/engine/parallel/crew.ts';
import { disagreement } from '#shared/tree/rankings.ts';
import type { JobContext } from './job.ts';
import { treeJobs, type OnNode } from './tree-jobs.ts';

type OnTree = Omit<OnNode, 'node'>;

export const insightJobs = {
  distribution: ({ basis, model, node, column }: OnNode & { column: string }) =>
    distributionOf(basis, nodeSample(basis, model, node), column),
  stability: ({ basis, model, node }: OnNode) =>
    measureStability(basis, nodeSample(basis, model, node)),
  decisionMap: ({ basis, model, x, y }: OnTree & { x: string; y: string }) =>
    decisionMap(basis, model, x, y),
  /** On one thread, which leaves the others to whatever the user asks for meanwhile. */
  async disagreements({ nodes, ...tree }: OnTree & { nodes: number[] }, context: JobContext) {
    const found = [];
    for (const node of nodes) {
      const splits = await treeJobs.rankSplits({ ...tree, node }, { ...context, crew: soloCrew });
      if (disagreement(splits.rivals)) found.push(node);
    }
    return found;
  },
};
