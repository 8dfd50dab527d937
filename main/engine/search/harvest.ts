import { decide } from '#shared/tree/threshold.ts';
import { listShoots, refit } from '../edit/refit.ts';
import type { Fitted } from '../fit.ts';
import { flatten, type Draft } from '../grow/draft.ts';
import { recipeOf } from '../prepare/plan.ts';
import { PARTS, ROWS, WEIGHT } from '../split/totals.ts';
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
  for (const shoot of listShoots(copy)) Object.assign(shoot, { label: shoot.prediction });
  return { ...finish(quest, copy, false), score: greedy.score };
}

function finish({ ground, plan, lanes }: Quest, top: LabelledShoot, mayRelabel: boolean): Harvest {
  const { data, rows, aimed } = ground;
  const tips: LabelledShoot[] = refit({ data, plan }, top, rows).map(({ leaf }) => leaf);
  for (const tip of tips) if (tip.stop !== 'pure') tip.stop = 'searched';
  const shoots = listShoots(top);
  const recipe = recipeOf(plan, null);
  if (data.classCount > 0) {
    const totalsOf = (draft: Draft): Float64Array => classTotals(draft, data.classCount);
    const goal = new Goal(aimed, totalsOf(top), { isCautious: lanes[0].course.isCautious });
    const leaves = tips.map((tip) => ({ totals: totalsOf(tip), label: tip.label ?? 0 }));
    if (mayRelabel) goal.relabel(leaves);
    recipe.labelRule = goal.slopes(leaves);
    for (const shoot of shoots) shoot.prediction = decide(totalsOf(shoot).subarray(PARTS), recipe);
    tips.forEach((tip, at) => (tip.prediction = leaves[at].label));
  }
  const fitted = { tree: flatten(top, data.classCount), recipe };
  const locked = shoots.flatMap(({ isLocked }, node) => (isLocked ? [node] : []));
  return { ...fitted, locked, score: scoreOn(ground, fitted) };
}

function classTotals(
  { rows, weight, labels, classWeights }: Draft,
  classCount: number,
): Float64Array {
  const totals = new Float64Array(PARTS + classCount);
  totals[ROWS] = rows;
  totals[WEIGHT] = weight;
  labels.forEach((label, slot) => (totals[PARTS + label] = classWeights[slot]));
  return totals;
}
