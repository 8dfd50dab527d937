import { executorFor, serialExecutor, type Executor, type Task } from '../../data/executor.ts';
import { firstWhere, sharedArray } from '../../data/rows.ts';
import type { TrainingSet } from '../../data/training-set.ts';
import { weighAsCounted } from '../../data/weights.ts';
import { listNodes } from '../../model/node.ts';
import { methodsFor } from '../../validation/candidates.ts';
import { makeFolds, stratifiedSample } from '../../validation/folds.ts';
import type { Options, SearchOptions } from '../../validation/options.ts';
import { bareShape } from './bough.ts';
import { bestGreedy, type Greedy, type Ground } from './greedy.ts';
import { makeGrid } from './grid.ts';
import { startLane, type Course, type Lane } from './lane.ts';
import { shapeFrom } from './translate.ts';

export type SearchingPlan = Options & { search: SearchOptions };

/** A larger table is searched on a sample of its rows. */
const SAMPLE = { cells: 1_000_000, fewestRows: 5000, mostRows: 50_000 };
const INNER_FOLDS = 3;
/** Fewer rows can tell nothing, and with more for each leaf a search hardly overfits. */
const VALIDATED = { fewestRows: 50, mostRowsPerLeaf: 1500 };

/** The search for one tree. */
export interface Quest {
  ground: Ground;
  /** The plainest that is open, by which the tree's figures are counted. */
  options: SearchingPlan;
  greedy: Greedy;
  /** The first walks on all the rows. The others each leave out an inner fold, or else rival it. */
  lanes: Lane[];
  /** By inner fold: the grid rows that its lane leaves out. */
  leftOut: Uint16Array[];
}

export const questTask: Task<{ data: TrainingSet; options: SearchingPlan }, Uint32Array, Quest> = {
  name: 'quest',
  start:
    ({ data, options }) =>
    (rows) =>
      beginQuest(data, rows, options, serialExecutor),
};

export async function beginQuests(
  data: TrainingSet,
  rowSets: Uint32Array[],
  options: SearchingPlan,
  executor: Executor,
): Promise<Quest[]> {
  if (rowSets.length === 1) return [await beginQuest(data, rowSets[0], options, executor)];
  const cells = rowSets.length * data.rowCount * data.inputs.length;
  return executorFor(executor, cells).map(questTask, { data, options }, rowSets);
}

async function beginQuest(
  unweighed: TrainingSet,
  rows: Uint32Array,
  asked: SearchingPlan,
  executor: Executor,
): Promise<Quest> {
  const { candidates } = methodsFor(unweighed, rows, asked);
  const options = { ...candidates[0], search: asked.search };
  const { search, seed, maxDepth, minLeaf, minSplit } = options;
  const data = weighAsCounted(unweighed, rows, options);
  const aimed = { objective: search.objective, positive: options.aim?.positive ?? 0 };
  const ground = { data, rows, aimed };
  const greedy = await bestGreedy(ground, candidates, executor);

  const wanted = Math.max(SAMPLE.fewestRows, SAMPLE.cells / Math.max(1, data.inputs.length));
  const sample = stratifiedSample(data, rows, Math.min(SAMPLE.mostRows, wanted), seed);
  const cuts = data.inputs.map((): number[] => []);
  for (const { split } of listNodes(greedy.top))
    if (split?.kind === 'threshold') cuts[split.feature].push(split.threshold);
  const grid = makeGrid(data, sample, cuts);
  const stem = options.locked ? shapeFrom(data, grid, options.locked, options.locked) : bareShape();
  const limits = { maxLeaves: options.maxLeaves, maxDepth, minLeaf, minSplit };
  const isCautious = search.isValidated && sample.length >= VALIDATED.fewestRows;
  const courseOn = (part: Uint32Array): Course => ({
    grid,
    rows: positionsIn(sample, part),
    aimed,
    limits,
    seed,
    stem,
    isCautious,
  });

  const isValidated = isCautious && sample.length <= VALIDATED.mostRowsPerLeaf * options.maxLeaves;
  const folds = isValidated ? makeFolds(data, sample, INNER_FOLDS, seed) : [];
  const first = startLane({
    ...courseOn(sample),
    greedy: shapeFrom(data, grid, greedy.top, options.locked),
  });
  const others = isValidated
    ? folds.map(({ grown }) => startLane(courseOn(grown)))
    : [{ ...first, course: { ...first.course, seed: ~seed } }];
  const leftOut = folds.map(({ scored }) => positionsIn(sample, scored));
  return { ground, options, greedy, lanes: [first, ...others], leftOut };
}

/** The best of the lanes that walk on all the rows. */
export function leadingLane({ lanes, leftOut }: Quest): Lane {
  const rivals = leftOut.length > 0 ? lanes.slice(0, 1) : lanes;
  return rivals.reduce((leader, lane) => (lane.score > leader.score ? lane : leader));
}

function positionsIn(all: Uint32Array, rows: Uint32Array): Uint16Array {
  const positions = sharedArray(Uint16Array, rows.length);
  const range = { start: 0, end: all.length };
  rows.forEach((row, at) => (positions[at] = firstWhere(range, (other) => all[other] >= row)));
  return positions;
}
