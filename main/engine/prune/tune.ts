import { bestStep, type ScoredStep } from '#shared/model/pruning.ts';
import { ROOT } from '#shared/model/tree.ts';
import type { Fitted } from '../fit.ts';
import { growTree } from '../grow/grow.ts';
import type { Crew } from '../parallel/crew.ts';
import { methodsFor } from '../prepare/methods.ts';
import { recipeOf, type Plan } from '../prepare/plan.ts';
import type { TrainingSet } from '../prepare/training-set.ts';
import { sampleRows } from '../score/folds.ts';
import { fullTreeOf, pruneAt, type FullTree } from './alphas.ts';
import { chooseStep, isAsGood, scorePath } from './cross-validate.ts';
import { pruningPath } from './path.ts';

/** Methods are compared on a sample of this size, where there are twice as many rows. */
const TRIAL_ROWS = 20_000;
const GROWING_SHARE = 0.4;
/** Later methods stop at splits that gain this little, against the first one's alpha and its root. */
const LEAST_GAIN = { ofAlpha: 1 / 4, ofImpurity: 1 / 500 };

type OnShareDone = (fraction: number) => void;

interface Trial {
  plan: Plan;
  full: FullTree;
  steps: ScoredStep[];
  /** Set where its trees were not grown to the end. */
  leastGain?: number;
}

/** Chooses the size by cross-validation, and with it whatever else the plan leaves open. */
export async function tune(
  data: TrainingSet,
  rows: Uint32Array,
  asked: Plan,
  crew: Crew,
  onShareDone: OnShareDone,
): Promise<Fitted> {
  const { plans, chosen } = methodsFor(data, rows, asked);
  const isSampled = plans.length > 1 && rows.length > 2 * TRIAL_ROWS;
  const trialRows = isSampled ? sampleRows(data, rows, TRIAL_ROWS, asked.seed) : rows;
  const trialShare = isSampled ? Math.min(0.7, (plans.length * TRIAL_ROWS) / rows.length) : 1;
  const best = await bestTrial(data, trialRows, plans, crew, within(onShareDone, 0, trialShare));
  const { plan, full, steps, leastGain } = isSampled
    ? await tryPlan(data, rows, best.plan, crew, within(onShareDone, trialShare, 1))
    : best;
  const alpha = Math.max(chooseStep(steps).alpha, leastGain ?? 0);
  const { tree, alphas } = leastGain ? fullTreeOf(await growTree(data, rows, plan, crew)) : full;
  const recipe = { ...recipeOf(plan, alpha), chosen, mergesLeaves: plan.mergesLeaves };
  return { tree: pruneAt(tree, alpha, alphas), recipe };
}

/** The plainest of those that are as good as the best. */
async function bestTrial(
  data: TrainingSet,
  rows: Uint32Array,
  [first, ...others]: Plan[],
  crew: Crew,
  onShareDone: OnShareDone,
): Promise<Trial> {
  const count = others.length + 1;
  const trials = [await tryPlan(data, rows, first, crew, within(onShareDone, 0, 1 / count))];
  const leastGain = Math.min(
    LEAST_GAIN.ofAlpha * bestStep(trials[0].steps).alpha,
    LEAST_GAIN.ofImpurity * trials[0].full.tree.impurity[ROOT],
  );
  for (const plan of others) {
    const report = within(onShareDone, trials.length / count, (trials.length + 1) / count);
    const shortened = { ...plan, minGain: Math.max(plan.minGain, leastGain) };
    trials.push({ ...(await tryPlan(data, rows, shortened, crew, report)), plan, leastGain });
  }
  const peaks = trials.map(({ steps }) => bestStep(steps));
  const highest = bestStep(peaks);
  return trials[peaks.findIndex((peak) => isAsGood(peak, highest))];
}

async function tryPlan(
  data: TrainingSet,
  rows: Uint32Array,
  plan: Plan,
  crew: Crew,
  onShareDone: OnShareDone,
): Promise<Trial> {
  const tree = await growTree(data, rows, plan, crew, within(onShareDone, 0, GROWING_SHARE));
  const full = fullTreeOf(tree);
  const path = pruningPath(tree, full.alphas);
  const steps =
    path.length === 1
      ? [{ ...path[0], score: 0, standardError: 0 }]
      : await scorePath({ data, plan, path }, rows, crew, within(onShareDone, GROWING_SHARE, 1));
  return { plan, full, steps };
}

function within(onShareDone: OnShareDone, from: number, to: number): OnShareDone {
  return (fraction) => onShareDone(from + fraction * (to - from));
}
