import type { Task } from '../../data/executor.ts';
import { Random } from '../../data/random.ts';
import { leavesOf, withoutRows, type BinnedNode } from './binned-tree.ts';
import { LocalSearch, type SearchProblem, type ScoredTree } from './local-search.ts';
import { randomTree, neighbourOf, puritiesOf } from './moves.ts';
import { NOISE } from './objective.ts';

/** A step down of about this much is taken as often as not, or of half a row if that is more. */
const TOLERANCE = 0.002;
/** A chain that has fallen this many tolerances below its incumbent goes back there. */
const MOST_DRIFT = 8;
/** A chain restarts after this many steps for each leaf with no gain. */
const STALE_STEPS_PER_LEAF = 12;
/** A start is grown to twice its size, but by no more than this. A larger tree has only one start. */
const SMALL_TREE = 16;
const CHECKPOINT_FACTOR = 4;
/** Makes the seeds of neighbouring steps, under neighbouring settings, differ. */
const SEED_STRIDE = 1_000_003;

/** What stays the same through one chain. */
export interface ChainSetup extends SearchProblem {
  seed: number;
  /** The pinned splits, or a lone leaf. */
  locked: BinnedNode;
  /** A tree to better. */
  greedy?: BinnedNode;
}

export interface Checkpoint {
  steps: number;
  tree: BinnedNode;
}

/** A sequence of trees. Where it is after so many steps depends on nothing but its setup. */
export interface Chain {
  setup: ChainSetup;
  steps: number;
  current: BinnedNode;
  /** The best tree since the last restart, and when it was found. */
  incumbent: BinnedNode;
  incumbentAt: number;
  best: BinnedNode;
  /** The best tree's, with no smoothing. */
  score: number;
  improvedAt: number;
  /** The best tree after 0, 1, 4, 16, … steps. */
  checkpoints: Checkpoint[];
}

/** Begins at the best of the greedy trees, each grown too large and pruned for the objective. */
export function startChain(setup: ChainSetup): Chain {
  const local = new LocalSearch(setup);
  const { maxLeaves } = setup.limits;
  const tooMany = maxLeaves + Math.min(maxLeaves, SMALL_TREE);
  const purities = puritiesOf(local).slice(0, maxLeaves > SMALL_TREE ? 1 : undefined);
  const starts = [
    local.evaluate(setup.greedy ?? setup.locked),
    ...purities.map((leafScore) =>
      local.growTo(tooMany, local.evaluate(setup.locked), local.features, leafScore),
    ),
  ];
  const start = starts
    .map((tree) => local.pruneTo(maxLeaves, tree))
    .reduce((leader, tree) => (isBetter(tree, leader) ? tree : leader));
  const tree = withoutRows(start.root);
  const trees = { current: tree, incumbent: tree, best: tree, checkpoints: [{ steps: 0, tree }] };
  return {
    setup,
    ...trees,
    score: local.plainScore(start),
    steps: 0,
    incumbentAt: 0,
    improvedAt: 0,
  };
}

/** Takes a chain on until it has made this many steps. */
export const advanceTask: Task<number, Chain, Chain> = {
  name: 'advance-chain',
  start: (steps) => (chain) => advance(chain, steps),
};

function advance(chain: Chain, until: number): Chain {
  const { setup } = chain;
  const local = new LocalSearch(setup);
  const tolerance = Math.max(TOLERANCE, 0.5 / setup.rows.length);
  const checkpoints = [...chain.checkpoints];
  const patience = STALE_STEPS_PER_LEAF * setup.limits.maxLeaves;
  let [current, incumbent, best] = [chain.current, chain.incumbent, chain.best].map((tree) =>
    local.evaluate(tree),
  );
  let { improvedAt, incumbentAt } = chain;
  for (let step = chain.steps + 1; step <= until; step++) {
    const random = new Random((Math.imul(setup.seed, SEED_STRIDE) + step) | 0);
    if (step - incumbentAt > patience) {
      current = incumbent = randomTree(local, local.evaluate(setup.locked), random);
      incumbentAt = step;
    }
    const next = step === 1 ? local.refine(current) : neighbourOf(local, current, random);
    if (next.score >= current.score + tolerance * Math.log(random.share())) current = next;
    if (isBetter(next, incumbent)) [incumbent, incumbentAt] = [next, step];
    if (isBetter(incumbent, best)) [best, improvedAt] = [incumbent, step];
    if (current.score < incumbent.score - MOST_DRIFT * tolerance) current = incumbent;
    if (step === Math.max(1, CHECKPOINT_FACTOR * checkpoints[checkpoints.length - 1].steps))
      checkpoints.push({ steps: step, tree: withoutRows(best.root) });
  }
  const trees = {
    current: withoutRows(current.root),
    incumbent: withoutRows(incumbent.root),
    best: withoutRows(best.root),
  };
  const score = local.plainScore(best);
  return { setup, steps: until, ...trees, incumbentAt, score, improvedAt, checkpoints };
}

/** Of two trees that score alike, the smaller. */
function isBetter(tree: ScoredTree, other: ScoredTree): boolean {
  if (Math.abs(tree.score - other.score) > NOISE) return tree.score > other.score;
  return tree.score > -Infinity && leavesOf(tree.root).length < leavesOf(other.root).length;
}
