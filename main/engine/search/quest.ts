import { listShoots } from '../edit/refit.ts';
import { crewFor, soloCrew, type Crew, type Task } from '../parallel/crew.ts';
import { methodsFor } from '../prepare/methods.ts';
import type { Plan } from '../prepare/plan.ts';
import type { TrainingSet } from '../prepare/training-set.ts';
import { weighAsCounted } from '../prepare/weights.ts';
import { dealFolds, sampleRows } from '../score/folds.ts';
import { firstWhere } from '../table/first-where.ts';
import { sharedArray } from '../table/shared-array.ts';
import { bareShape } from './bough.ts';
import { bestGreedy, type Greedy, type Ground } from './greedy.ts';
import { makeGrid } from './grid.ts';
import { startLane, type Course, type Lane } from './lane.ts';
import type { SearchPlan } from './search-plan.ts';
import { shapeFrom } from './translate.ts';

export type SearchingPlan = Plan & { search: SearchPlan };

/** A larger table is searched on a sample of its rows. */
const SAMPLE = { cells: 1_000_000, fewestRows: 5000, mostRows: 50_000 };
const INNER_FOLDS = 3;
/** Fewer rows can tell nothing, and with more for each leaf a search hardly overfits. */
const VALIDATED = { fewestRows: 50, mostRowsPerLeaf: 1500 };

/** The search for one tree. */
export interface Quest {
  ground: Ground;
  /** The plainest that is open, by which the tree's figures are counted. */
  plan: SearchingPlan;
  greedy: Greedy;
  /** The first walks on all the rows. The others each leave out an inner fold, or else rival it. */
  lanes: Lane[];
  /** By inner fold: the grid rows that its lane leaves out. */
  leftOut: Uint16Array[];
}

export const questTask: Task<{ data: TrainingSet; plan: SearchingPlan }, Uint32Array, Quest> = {
  name: 'quest',
  start:
    ({ data, plan }) =>
    (rows) =>
      beginQuest(data, rows, plan, soloCrew),
};

export async function beginQuests(
  data: TrainingSet,
  rowSets: Uint32Array[],
  plan: SearchingPlan,
  crew: Crew,
): Promise<Quest[]> {
  if (rowSets.length === 1) return [await beginQuest(data, rowSets[0], plan, crew)];
  const cells = rowSets.length * data.rowCount * data.inputs.length;
  return crewFor(crew, cells).map(questTask, { data, plan }, rowSets);
}

async function beginQuest(
  unweighed: TrainingSet,
  rows: Uint32Array,
  asked: SearchingPlan,
  crew: Crew,
): Promise<Quest> {
  const { plans } = methodsFor(unweighed, rows, asked);
  const plan = { ...plans[0], search: asked.search };
  const { search, seed, maxDepth, minLeaf, minSplit } = plan;
  const data = weighAsCounted(unweighed, rows, plan);
  const aimed = { objective: search.objective, positive: plan.aim?.positive ?? 0 };
  const ground = { data, rows, aimed };
  const greedy = await bestGreedy(ground, plans, crew);

  const wanted = Math.max(SAMPLE.fewestRows, SAMPLE.cells / Math.max(1, data.inputs.length));
  const sample = sampleRows(data, rows, Math.min(SAMPLE.mostRows, wanted), seed);
  const cuts = data.inputs.map((): number[] => []);
  for (const { rule } of listShoots(greedy.top)) if (rule) cuts[rule.feature].push(rule.threshold);
  const grid = makeGrid(data, sample, cuts);
  const stem = search.stem ? shapeFrom(data, grid, search.stem, search.stem) : bareShape();
  const limits = { maxLeaves: plan.maxLeaves, maxDepth, minLeaf, minSplit };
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

  const isValidated = isCautious && sample.length <= VALIDATED.mostRowsPerLeaf * plan.maxLeaves;
  const folds = isValidated ? dealFolds(data, sample, INNER_FOLDS, seed) : [];
  const first = startLane({
    ...courseOn(sample),
    greedy: shapeFrom(data, grid, greedy.top, search.stem),
  });
  const others = isValidated
    ? folds.map(({ grown }) => startLane(courseOn(grown)))
    : [{ ...first, course: { ...first.course, seed: ~seed } }];
  const leftOut = folds.map(({ scored }) => positionsIn(sample, scored));
  return { ground, plan, greedy, lanes: [first, ...others], leftOut };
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
