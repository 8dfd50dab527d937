// The search is an iterated local search on the objective itself.
//
// A *quest* looks for one tree: the final one, or a fold's. It bins its rows into a *grid*, and
// walks *lanes* over it: on all the rows, and on each inner fold's. A *step* of a lane
// breaks part of a tree and mends it. Every lane takes the same number of steps, the *effort*, and
// each step's random depend only on the seed and its number, so the effort alone fixes the result.

import type { TrainingSet } from '../../data/training-set.ts';
import type { FitContext } from '../../validation/learner.ts';
import { fill, type Bough } from './bough.ts';
import { harvest, type Harvest } from './harvest.ts';
import { stageToKeep } from './hold-back.ts';
import { stepTask, type Lane } from './lane.ts';
import { beginQuests, leadingLane, type Quest, type SearchingPlan } from './quest.ts';

/** How often the lanes report, and the search can be stopped. */
const BATCH_MS = 120;
/** A timed search ends early once no lane has found anything for this many steps. */
const PATIENCE = 3000;
/** Finishing and scoring are allowed this share of what setting out took. */
const FINISHING_SHARE = 0.5;
/** Of the budget, however long reading and setting out took. */
const LEAST_WALKING_SHARE = 0.15;

export interface Found extends Harvest {
  quest: Quest;
  top: Bough;
}

/** Searches for one tree on each set of rows, all within one budget. */
export async function searchTrees(
  data: TrainingSet,
  rowSets: Uint32Array[],
  options: SearchingPlan,
  context: FitContext,
): Promise<Found[]> {
  const begun = performance.now();
  context.onProgress({ phase: 'growing', fraction: 0 });
  const quests = await beginQuests(data, rowSets, options, context.executor);
  const reserve = BATCH_MS + FINISHING_SHARE * (performance.now() - begun);
  const deadline = (context.startedAt ?? begun) + 1000 * options.search.budget - reserve;
  const soonest = performance.now() + 1000 * options.search.budget * LEAST_WALKING_SHARE;
  await walk(quests, Math.max(deadline, soonest), context);
  return quests.map(conclude);
}

async function walk(quests: Quest[], deadline: number, context: FitContext): Promise<void> {
  const [{ options, greedy }] = quests;
  const { effort } = options.search;
  const started = performance.now();
  let { score } = greedy;
  for (let steps = 0, batch = 1; ;) {
    const lanes = quests.flatMap((quest) => quest.lanes);
    const now = performance.now();
    const done =
      effort === undefined ? (now - started) / Math.max(0, deadline - started) : steps / effort;
    const fraction = done < 1 ? done : 1;
    score = Math.max(score, leadingLane(quests[0]).score);
    const search = { effort: steps, greedyScore: greedy.score, score };
    context.onProgress({ phase: 'searching', fraction, search });
    // A signal to stop is heard only between turns of the event loop.
    await new Promise((resolve) => setTimeout(resolve));
    if (fraction === 1 || context.shouldStop?.() || (effort === undefined && isSpent(lanes)))
      return;

    steps = Math.min(steps + batch, effort ?? Infinity);
    const moved = await context.executor.map(stepTask, steps, lanes);
    for (const quest of quests) quest.lanes = moved.splice(0, quest.lanes.length);
    const pace = BATCH_MS / (performance.now() - now);
    batch = Math.max(1, Math.round(batch * Math.min(2, pace)));
  }
}

function isSpent(lanes: Lane[]): boolean {
  return lanes.every(({ steps, improvedAt }) => steps - improvedAt >= PATIENCE);
}

function conclude(quest: Quest): Found {
  const { greedy, lanes, ground } = quest;
  const { course, steps: effort } = lanes[0];
  const { shape, steps: stepsKept } = stageToKeep(quest);
  const top = fill(course.grid, shape, course.rows);
  const found = harvest(quest, top, greedy);
  const { objective, positive } = ground.aimed;
  const search = {
    objective,
    ...(objective === 'f1' && { positive }),
    effort,
    stepsKept,
    greedyScore: greedy.score,
    score: found.score,
  };
  return { ...found, recipe: { ...found.recipe, search }, quest, top };
}
