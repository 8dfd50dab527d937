import type { DecisionRule } from '#shared/model/decision.ts';
import type { Fitted } from '#shared/model/tree.ts';
import { decide } from '#shared/tree/decision.ts';
import { refit } from '../../growth/refit.ts';
import { PARTS, ROWS, WEIGHT } from '../../growth/splitting/totals.ts';
import { listNodes, flatten, type TreeNode, kindFor } from '../../model/node.ts';
import { recipeOf } from '../../validation/options.ts';
import type { Bough } from './bough.ts';
import { Goal } from './goal.ts';
import { scoreOn, type Greedy } from './greedy.ts';
import type { Quest } from './quest.ts';
import { shootFrom, type LabelledShoot } from './translate.ts';

/** A lead smaller than this is rounding noise. */
const LEAST_LEAD = 1e-9;

export interface Harvest extends Fitted {
  score: number;
  locked: number[];
}

/** A searched tree on all its rows, or the greedy one if that scores as well there. */
export function harvest(quest: Quest, top: Bough, greedy: Greedy): Harvest {
  const { ground, lanes } = quest;
  const found = finish(quest, shootFrom(ground.data, lanes[0].course.grid, top), true);
  if (found.score > greedy.score + LEAST_LEAD) return found;
  const isSmaller = found.tree.size < greedy.tree.size && found.score > greedy.score - LEAST_LEAD;
  if (isSmaller) return { ...found, score: greedy.score };
  const copy: LabelledShoot = structuredClone(greedy.top);
  for (const node of listNodes(copy)) Object.assign(node, { label: node.prediction });
  return { ...finish(quest, copy, false), score: greedy.score };
}

function finish(
  { ground, options, lanes }: Quest,
  top: LabelledShoot,
  mayRelabel: boolean,
): Harvest {
  const { data, rows, aimed } = ground;
  const tips: LabelledShoot[] = refit({ data, options }, top, rows).map(({ leaf }) => leaf);
  for (const tip of tips) if (tip.stop !== 'pure') tip.stop = 'searched';
  const nodes = listNodes(top);
  const recipe = recipeOf(options, null);
  const decision: DecisionRule = {};
  if (data.classCount > 0) {
    const totalsOf = (node: TreeNode): Float64Array => flatTotals(node, data.classCount);
    const goal = new Goal(aimed, totalsOf(top), { isCautious: lanes[0].course.isCautious });
    const leaves = tips.map((tip) => ({ totals: totalsOf(tip), label: tip.label ?? 0 }));
    if (mayRelabel) goal.relabel(leaves);
    decision.labelRule = goal.slopes(leaves);
    for (const node of nodes) node.prediction = decide(totalsOf(node).subarray(PARTS), decision);
    tips.forEach((tip, at) => (tip.prediction = leaves[at].label));
  }
  const fitted = { tree: flatten(top, { ...kindFor(data), decision }), recipe };
  const locked = nodes.flatMap(({ isLocked }, node) => (isLocked ? [node] : []));
  return { ...fitted, locked, score: scoreOn(ground, fitted) };
}

function flatTotals(
  { rows, weight, labels, totals: byClass }: TreeNode,
  classCount: number,
): Float64Array {
  const totals = new Float64Array(PARTS + classCount);
  totals[ROWS] = rows;
  totals[WEIGHT] = weight;
  labels.forEach((label, slot) => (totals[PARTS + label] = byClass[slot]));
  return totals;
}
