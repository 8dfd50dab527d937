import { isSetAside } from '#shared/model/evaluation.ts';
import type { DepthCurve } from '#shared/model/grown-tree.ts';
import type { Tree } from '#shared/model/tree.ts';
import { nodeDepths, treeDepth } from '#shared/tree/nodes.ts';
import { growTree } from '../grow/grow.ts';
import type { EngineContext } from '../context.ts';
import { whileGrowing } from '../prepare/plan.ts';
import { poolStages, stageScores, tallyStages, type StagedTree } from '../score/stages.ts';
import { validationScheme } from '../score/validation.ts';
import type { Basis } from './basis.ts';

const DEEPEST = 30;

/** Scores the unpruned tree cut off at every depth. A tree that has no unseen rows is given some. */
export async function depthCurve(
  basis: Basis,
  { crew, onProgress }: Pick<EngineContext, 'crew' | 'onProgress'>,
): Promise<DepthCurve> {
  const { data } = basis;
  const { grown, on, folds } =
    basis.scheme.folds.length > 0 ? basis.scheme : validationScheme(basis);
  const rules = { ...whileGrowing(basis.plan), maxDepth: DEEPEST };
  const tree = await growTree(data, grown, rules, crew, (fraction) =>
    onProgress({ phase: 'growing', fraction }),
  );
  const stages = treeDepth(tree) + 1;
  const tallies = [];
  for (const fold of folds) {
    const foldTree = isSetAside(on) ? tree : await growTree(data, fold.grown, rules, crew);
    tallies.push(...tallyStages(byDepth(foldTree, stages), data, fold.scored, rules));
    onProgress({ phase: 'scoring', fraction: tallies.length / folds.length });
  }
  const training = stageScores(tallyStages(byDepth(tree, stages), data, grown, rules)[0]);
  const unseen = tallies.length > 0 ? stageScores(poolStages(tallies)) : [];
  const scores = leavesByDepth(tree, stages).map((leaves, depth) => ({
    depth,
    leaves,
    training: training[depth],
    unseen: unseen[depth] ?? null,
  }));
  return { on, scores };
}

function byDepth(tree: Tree, stages: number): StagedTree {
  return { tree, stages, splitStage: nodeDepths(tree).map((depth) => depth + 1) };
}

function leavesByDepth(tree: Tree, stages: number): number[] {
  const added = new Int32Array(stages);
  nodeDepths(tree).forEach((depth, node) => {
    if (tree.childCount[node] > 0) added[depth + 1] += tree.childCount[node] - 1;
  });
  let leaves = 1;
  return Array.from(added, (more) => (leaves += more));
}
