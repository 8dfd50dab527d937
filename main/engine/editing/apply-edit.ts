import type { Edit, EditRecord } from '#shared/model/edits.ts';
import { NO_LIMITS } from '#shared/model/options.ts';
import { NONE, ROOT, type Model, type Feature, type Split, type Tree } from '#shared/model/tree.ts';
import { InputError } from '#shared/problem.ts';
import { conditionOf } from '#shared/tree/conditions.ts';
import { withRule } from '#shared/tree/decision.ts';
import { childrenOf, isLeaf, leafCount, pathTo, splitAt } from '#shared/tree/nodes.ts';
import type { Workers } from '../data/context.ts';
import { growBelow, growPart, type Site, cutToLocks } from '../growth/grow-below.ts';
import { refit } from '../growth/refit.ts';
import { learnerOf } from '../learners/index.ts';
import { withLevelRows } from '../model/counts.ts';
import { type TreeNode, blankLeaf, cutOff, listNodes, flatten, unflatten } from '../model/node.ts';
import { assignRows } from '../model/routing.ts';
import { rowsAt, type Experiment } from '../validation/experiment.ts';
import { inheritance, splitOfChoice, keepPoolWhole } from './choice.ts';

const ONE_STEP = { ...NO_LIMITS, maxDepth: 1 };

/** A tree with its locks. */
export interface Shaped {
  model: Model;
  locked: number[];
}

interface Request extends Shaped {
  experiment: Experiment;
  node: number;
  edit: Edit;
}

export function nodesOf({ model, locked }: Shaped): TreeNode[] {
  const nodes = listNodes(unflatten(model.tree));
  for (const node of locked) nodes[node].isLocked = true;
  return nodes;
}

export function shapedFrom(root: TreeNode, like: Model): Shaped {
  return {
    model: { ...like, tree: answering(flatten(root, like.tree)) },
    locked: listNodes(root).flatMap((current, node) => (current.isLocked ? [node] : [])),
  };
}

/** A searched tree's leaves keep their own labels. */
function answering(tree: Tree): Tree {
  const { threshold, factors } = tree.decision;
  return threshold || factors ? withRule(tree, tree.decision) : tree;
}

export async function applyEdit(
  request: Request,
  workers: Workers,
): Promise<Shaped & { record: EditRecord }> {
  const { experiment, model: old, node, edit } = request;
  const nodes = nodesOf(request);
  const path = pathTo(old.tree, node).slice(1);
  const rows = rowsAt(experiment, old, node);
  const site = { root: nodes[ROOT], node: nodes[node], rows, depth: path.length };
  await change(request, site, workers);
  const { model: shaped, locked } = shapedFrom(site.root, old);
  const model = {
    ...shaped,
    tree: withLevelRows(shaped.tree, experiment.data, experiment.scheme.grown),
  };
  const isAdjusted = edit.kind === 'split' && model.tree.feature[node] === old.tree.feature[node];
  const record = {
    kind: isAdjusted ? ('adjust' as const) : edit.kind,
    path: path.map((step) => conditionOf(model, step)),
    branches: childrenOf(model.tree, node).map((child) => conditionOf(model, child)),
    leaves: leafCount(model.tree),
  };
  return { model, locked, record };
}

async function change(request: Request, site: Site, workers: Workers): Promise<void> {
  const { experiment, model, node, edit } = request;
  const { node: current } = site;
  if (edit.kind === 'split')
    return placeSplit(request, site, splitOfChoice(experiment, edit.split));
  if (edit.kind === 'grow-step') {
    const stump = await growPart(
      learnerOf(model.recipe).grow,
      experiment,
      site.rows,
      { ...ONE_STEP, minLeaf: experiment.options.minLeaf },
      workers,
    );
    if (isLeaf(stump, ROOT)) throw new InputError('nothing-to-split', {});
    return placeSplit(request, site, splitAt(stump, ROOT));
  }
  if (edit.kind === 'grow-subtree') {
    await growBelow(learnerOf(model.recipe).grow, experiment, model.recipe, site, workers);
    if (!current.split && isLeaf(model.tree, node)) throw new InputError('nothing-to-grow', {});
    return;
  }
  if (!current.split) throw new InputError('not-a-split', {});
  if (edit.kind === 'prune') cutOff(current);
  else current.isLocked = edit.kind === 'lock';
}

function placeSplit(
  { experiment, model, node }: Request,
  { node: current, rows }: Site,
  asked: Split,
): void {
  const { split, branchOf } = assignRows(experiment.data, rows, asked);
  if (branchOf.every((branch) => branch === branchOf[0]))
    throw new InputError('split-one-sided', { column: model.features[split.feature].name });
  current.isLocked &&= current.split?.feature === split.feature;
  current.split = split;
  current.children = inheritance(model.tree, node, asked).map((child) =>
    child === NONE ? blankLeaf() : current.children[child],
  );
  refit(experiment, current, rows);
}

/** Grows a tree as `automatic` was grown, but around the locked splits of `old`. */
export async function keepLocks(
  { experiment, automatic, old }: { experiment: Experiment; automatic: Model; old: Shaped },
  workers: Workers,
): Promise<Shaped> {
  const root = stemOf(experiment, old);
  const site = { root, node: root, rows: experiment.scheme.grown, depth: 0 };
  await growBelow(learnerOf(automatic.recipe).grow, experiment, automatic.recipe, site, workers);
  return shapedFrom(root, automatic);
}

/** The locked splits and those on the way to them, as they stand on another experiment. */
export function stemOf(experiment: Experiment, old: Shaped): TreeNode {
  const root = nodesOf(old)[ROOT];
  cutToLocks(root);
  for (const current of listNodes(root)) {
    current.split &&= carryOver(
      current.split,
      old.model.features[current.split.feature],
      experiment,
    );
  }
  return root;
}

/** Other settings may offer other columns, and pool other levels. */
function carryOver(split: Split, { name }: Feature, { features, data }: Experiment): Split {
  const feature = features.findIndex((each) => each.name === name);
  if (feature === NONE) throw new InputError('lock-needs-column', { column: name });
  const input = data.inputs[feature];
  const isPooled = split.kind === 'levels' && input.kind === 'levels';
  return { ...split, feature, ...(isPooled && { groups: keepPoolWhole(input, split.groups) }) };
}
