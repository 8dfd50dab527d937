import type { Task } from '../../data/executor.ts';
import { Random } from '../../data/random.ts';
import { leavesOf, shapeOf, type Shape } from './bough.ts';
import { NOISE } from './goal.ts';
import { anyTree, neighbourOf, puritiesOf } from './moves.ts';
import { Workshop, type Bench, type Scored } from './workshop.ts';

/** A step down of about this much is taken as often as not, or of half a row if that is more. */
const TOLERANCE = 0.002;
/** A walk that has strayed this many tolerances below its anchor goes back there. */
const LEASH = 8;
/** A walk begins afresh after this many steps for each leaf with no gain. */
const STALE_STEPS_PER_LEAF = 12;
/** A start is grown to twice its size, but by no more than this. A larger tree has only one start. */
const SMALL_TREE = 16;
/** Makes the seeds of neighbouring steps, under neighbouring settings, differ. */
const SEED_STRIDE = 1_000_003;

/** What stays the same through one walk. */
export interface Course extends Bench {
  seed: number;
  /** The pinned splits, or a bare root. */
  stem: Shape;
  /** A tree to better. */
  greedy?: Shape;
}

/** A walk from tree to tree. Where it is after so many steps depends on nothing but its course. */
export interface Lane {
  course: Course;
  steps: number;
  current: Shape;
  /** The best tree since the walk last began afresh, and when it was found. */
  anchor: Shape;
  anchoredAt: number;
  best: Shape;
  /** The best tree's, with no caution. */
  score: number;
  improvedAt: number;
  /** The best tree after 0, 1, 4, 16, … steps. */
  milestones: { steps: number; shape: Shape }[];
}

const MILESTONE_FACTOR = 4;

/** Begins at the best of the greedy trees, each grown too large and trimmed for the objective. */
export function startLane(course: Course): Lane {
  const shop = new Workshop(course);
  const { maxLeaves } = course.limits;
  const features = [...course.grid.columns.keys()];
  const purities = puritiesOf(shop).slice(0, maxLeaves > SMALL_TREE ? 1 : undefined);
  const starts = [
    shop.plant(course.greedy ?? course.stem),
    ...purities.map((worth) =>
      shop.growTo(
        maxLeaves + Math.min(maxLeaves, SMALL_TREE),
        shop.plant(course.stem),
        features,
        worth,
      ),
    ),
  ];
  const start = starts
    .map((tree) => shop.trimTo(maxLeaves, tree))
    .reduce((leader, tree) => (isBetter(tree, leader) ? tree : leader));
  const shape = shapeOf(start.top);
  const score = shop.plainScore(start);
  const milestones = [{ steps: 0, shape }];
  return {
    course,
    steps: 0,
    current: shape,
    anchor: shape,
    anchoredAt: 0,
    best: shape,
    score,
    improvedAt: 0,
    milestones,
  };
}

/** Takes a lane on until it has made this many steps. */
export const stepTask: Task<number, Lane, Lane> = {
  name: 'step',
  start: (steps) => (lane) => advance(lane, steps),
};

function advance(lane: Lane, until: number): Lane {
  const { course } = lane;
  const shop = new Workshop(course);
  const tolerance = Math.max(TOLERANCE, 0.5 / course.rows.length);
  const milestones = [...lane.milestones];
  const patience = STALE_STEPS_PER_LEAF * course.limits.maxLeaves;
  let [current, anchor, best] = [lane.current, lane.anchor, lane.best].map((shape) =>
    shop.plant(shape),
  );
  let { improvedAt, anchoredAt } = lane;
  for (let step = lane.steps + 1; step <= until; step++) {
    const random = new Random((Math.imul(course.seed, SEED_STRIDE) + step) | 0);
    if (step - anchoredAt > patience) {
      current = anchor = anyTree(shop, shop.plant(course.stem), random);
      anchoredAt = step;
    }
    const next =
      step === 1
        ? shop.polish(current, [...course.grid.columns.keys()])
        : neighbourOf(shop, current, random);
    if (next.score >= current.score + tolerance * Math.log(random.share())) current = next;
    if (isBetter(next, anchor)) [anchor, anchoredAt] = [next, step];
    if (isBetter(anchor, best)) [best, improvedAt] = [anchor, step];
    if (current.score < anchor.score - LEASH * tolerance) current = anchor;
    if (step === Math.max(1, MILESTONE_FACTOR * milestones[milestones.length - 1].steps))
      milestones.push({ steps: step, shape: shapeOf(best.top) });
  }
  const shapes = {
    current: shapeOf(current.top),
    anchor: shapeOf(anchor.top),
    best: shapeOf(best.top),
  };
  const score = shop.plainScore(best);
  return { course, steps: until, ...shapes, anchoredAt, score, improvedAt, milestones };
}

/** Of two trees that score alike, the smaller. */
function isBetter(tree: Scored, other: Scored): boolean {
  if (Math.abs(tree.score - other.score) > NOISE) return tree.score > other.score;
  return tree.score > -Infinity && leavesOf(tree.top).length < leavesOf(other.top).length;
}
