import { serialExecutor } from '#main/engine/data/executor.ts';
import { decisionMap } from '#main/engine/inspection/decision-map.ts';
import { distributionOf } from '#main/engine/inspection/distribution.ts';
import { nodeSample } from '#main/engine/inspection/node-sample.ts';
import { measureStability } from '#main/engine/inspection/stability.ts';
import { disagreement } from '#shared/tree/rankings.ts';
import type { JobContext } from './job.ts';
import { treeJobs, type OnNode } from './tree-jobs.ts';

type OnTree = Omit<OnNode, 'node'>;

export const insightJobs = {
  distribution: ({ experiment, model, node, column }: OnNode & { column: string }) =>
    distributionOf(experiment, nodeSample(experiment, model, node), column),
  stability: ({ experiment, model, node }: OnNode) =>
    measureStability(experiment, nodeSample(experiment, model, node)),
  decisionMap: ({ experiment, model, x, y }: OnTree & { x: string; y: string }) =>
    decisionMap(experiment, model, x, y),
  /** On one thread, which leaves the others to whatever the user asks for meanwhile. */
  async disagreements({ nodes, ...tree }: OnTree & { nodes: number[] }, context: JobContext) {
    const found = [];
    for (const node of nodes) {
      const splits = await treeJobs.rankSplits(
        { ...tree, node },
        { ...context, executor: serialExecutor },
      );
      if (disagreement(splits.rivals)) found.push(node);
    }
    return found;
  },
};
