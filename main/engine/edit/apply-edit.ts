import type { Edit, EditRecord } from '#shared/model/edits.ts';
import { NONE, ROOT, type Model } from '#shared/model/tree.ts';
import { InputError } from '#shared/problem.ts';
import { conditionOf } from '#shared/tree/conditions.ts';
import { childrenOf, isLeaf, leafCount, pathTo } from '#shared/tree/nodes.ts';
import { withRule } from '#shared/tree/threshold.ts';
import { rowsAt, type Basis } from '../explore/basis.ts';
import { withLevelRows } from '../explore/level-rows.ts';
import { flatten, splitRuleAt, unflatten, type Rule } from '../grow/draft.ts';
import type { Workers } from '../score/fit-folds.ts';
import { inheritance, ruleOfChoice } from './choice.ts';
import { dealRows } from './deal-rows.ts';
import { growBelow, growPart, type Site } from './grow-below.ts';
import { blankLeaf, cutOff, listShoots, refit, type Shoot } from './refit.ts';

const ONE_STEP = { maxDepth: 1, maxLeaves: Infinity, minSplit: 2, minGain: 0 };

/** A tree with its locks. */
export interface Shaped {
  model: Model;
  locked: number[];
}

interface Request extends Shaped {
  basis: Basis;
  node: number;
  edit: Edit;
}

export function shootsOf({ model, locked }: Shaped): Shoot[] {
  const shoots = listShoots(unflatten(model.tree));
  for (const node of locked) shoots[node].isLocked = true;
  return shoots;
}

export function shapedFrom(root: Shoot, like: Model): Shaped {
  return {
    model: answering({ ...like, tree: flatten(root, like.tree.classCount) }),
    locked: listShoots(root).flatMap((shoot, node) => (shoot.isLocked ? [node] : [])),
  };
}

/** A searched tree's leaves keep their own labels. */
function answering(model: Model): Model {
  const { threshold, factors } = model.recipe;
  return threshold || factors ? withRule(model, model.recipe) : model;
}

export async function applyEdit(
  request: Request,
  workers: Workers,
): Promise<Shaped & { record: EditRecord }> {
  const { basis, model: old, node, edit } = request;
  const shoots = shootsOf(request);
  const path = pathTo(old.tree, node).slice(1);
  const rows = rowsAt(basis, old, node);
  const site = { root: shoots[ROOT], shoot: shoots[node], rows, depth: path.length };
  await change(request, site, workers);
  const { model: shaped, locked } = shapedFrom(site.root, old);
  const model = { ...shaped, tree: withLevelRows(shaped.tree, basis.data, basis.scheme.grown) };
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
  const { basis, model, node, edit } = request;
  const { shoot } = site;
  if (edit.kind === 'split') return placeRule(request, site, ruleOfChoice(basis, edit.split));
  if (edit.kind === 'grow-step') {
    const stump = await growPart(basis, site.rows, ONE_STEP, workers);
    if (isLeaf(stump, ROOT)) throw new InputError('nothing-to-split', {});
    return placeRule(request, site, splitRuleAt(stump, ROOT));
  }
  if (edit.kind === 'grow-subtree') {
    await growBelow(basis, model.recipe, site, workers);
    if (!shoot.rule && isLeaf(model.tree, node)) throw new InputError('nothing-to-grow', {});
    return;
  }
  if (!shoot.rule) throw new InputError('not-a-split', {});
  if (edit.kind === 'prune') cutOff(shoot);
  else shoot.isLocked = edit.kind === 'lock';
}

function placeRule({ basis, model, node }: Request, { shoot, rows }: Site, asked: Rule): void {
  const { rule, branchOf } = dealRows(basis.data, rows, asked);
  if (branchOf.every((branch) => branch === branchOf[0]))
    throw new InputError('split-one-sided', { column: model.features[rule.feature].name });
  shoot.isLocked &&= shoot.rule?.feature === rule.feature;
  shoot.rule = rule;
  shoot.children = inheritance(model.tree, node, asked).map((child) =>
    child === NONE ? blankLeaf() : shoot.children[child],
  );
  refit(basis, shoot, rows);
}
