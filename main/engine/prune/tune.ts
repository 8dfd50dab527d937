import { bestStep, type ScoredStep } from '#shared/model/pruning.ts';
import type { DecisionRule } from '#shared/model/threshold.ts';
import { impurityOf, measureOf } from '#shared/tree/impurity.ts';
import { labelled } from '#shared/tree/threshold.ts';
import { tallyGroups } from '../explore/tally.ts';
import type { Fitted } from '../fit.ts';
import { growTree } from '../grow/grow.ts';
import type { Crew } from '../parallel/crew.ts';
import { methodsFor, isSkewed } from '../prepare/methods.ts';
import { recipeOf, type Plan, tunesRule } from '../prepare/plan.ts';
import type { TrainingSet } from '../prepare/training-set.ts';
import { weigh } from '../prepare/weights.ts';
import { sampleRows } from '../score/folds.ts';
import { candidateRules } from '../threshold/candidate-rules.ts';
import { fullTreeOf, pruneAt, type FullTree } from './alphas.ts';
import {
  chooseStep,
  isAsGood,
  firstWithSegments,
  scoredSteps,
  validatePath,
} from './cross-validate.ts';
import { pruningPath } from './path.ts';

/** Methods are compared on a sample of this size, where there are twice as many rows. */
const TRIAL_ROWS = 20_000;
const GROWING_SHARE = 0.4;
/** A short tree makes no split that gains less than the impurity of this many rows. */
const LEAST_GAIN_IN_ROWS = 8;
/** Short trees are long enough where the best of them has under this share of the longest's leaves. */
const ROOMY_SHARE = 0.5;
const FINALISTS = 2;

type OnShareDone = (fraction: number) => void;

interface Run {
  data: TrainingSet;
  rows: Uint32Array;
  crew: Crew;
  onShareDone: OnShareDone;
}

interface Trial {
  plan: Plan;
  full: FullTree;
  rule: DecisionRule;
  /** Those that may be chosen, scored under the rule. */
  steps: ScoredStep[];
  /** 0 where its trees were grown to the end. */
  leastGain: number;
}

/** Chooses the size by cross-validation, and with it the decision rule and whatever else the plan leaves open. */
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
  const run = { data, rows: trialRows, crew, onShareDone: within(onShareDone, 0, trialShare) };
  let best = plans.length > 1 ? await bestTrial(run, plans) : await tryPlan(run, plans[0]);
  if (isSampled) {
    const onAll = { data, rows, crew, onShareDone: within(onShareDone, trialShare, 1) };
    best = await bestTrial(onAll, [best.plan]);
  }
  const { plan, full, rule, steps, leastGain } = best;
  const alpha = Math.max(chooseStep(steps).alpha, leastGain);
  const { tree, alphas } = leastGain ? fullTreeOf(await growTree(data, rows, plan, crew)) : full;
  const recipe = { ...recipeOf(plan, alpha), chosen, mergesLeaves: plan.mergesLeaves };
  return { tree: labelled(pruneAt(tree, alpha, alphas), rule), recipe: { ...recipe, ...rule } };
}

/** On noisy data short trees settle it. Otherwise the best methods are tried again at full size. */
async function bestTrial(run: Run, plans: Plan[]): Promise<Trial> {
  const short = await tryEach(share(run, 0, 0.5), plans, (plan) => leastGainFor(run, plan));
  const leader = plainestOfBest(short);
  const { steps } = leader;
  if (bestStep(steps).leaves < ROOMY_SHARE * steps[steps.length - 1].leaves) return leader;
  const peakOf = (trial: Trial): number => bestStep(trial.steps).score;
  const finalists = short.toSorted((a, b) => peakOf(b) - peakOf(a)).slice(0, FINALISTS);
  const remaining = plans.filter((plan) => finalists.some((trial) => trial.plan === plan));
  return plainestOfBest(await tryEach(share(run, 0.5, 1), remaining, () => 0));
}

function plainestOfBest(trials: Trial[]): Trial {
  const peaks = trials.map(({ steps }) => bestStep(steps));
  const highest = bestStep(peaks);
  return trials[peaks.findIndex((peak) => isAsGood(peak, highest))];
}

function leastGainFor({ data, rows }: Run, plan: Plan): number {
  const [root] = tallyGroups(weigh(data, rows, plan), rows, 1, () => 0);
  return (LEAST_GAIN_IN_ROWS * impurityOf(root, measureOf(plan.criterion))) / rows.length;
}

async function tryEach(
  run: Run,
  plans: Plan[],
  leastGainOf: (plan: Plan) => number,
): Promise<Trial[]> {
  const trials = [];
  for (const [at, plan] of plans.entries()) {
    const part = share(run, at / plans.length, (at + 1) / plans.length);
    trials.push(await tryPlan(part, plan, leastGainOf(plan)));
  }
  return trials;
}

async function tryPlan(run: Run, asked: Plan, leastGain = 0): Promise<Trial> {
  const { data, rows, crew, onShareDone } = run;
  const plan = { ...asked, minGain: Math.max(asked.minGain, leastGain) };
  const tree = await growTree(data, rows, plan, crew, within(onShareDone, 0, GROWING_SHARE));
  const full = fullTreeOf(tree);
  const path = pruningPath(tree, full.alphas);
  const trial = { plan: asked, full, leastGain };
  if (path.length === 1)
    return { ...trial, rule: {}, steps: [{ ...path[0], score: 0, standardError: 0 }] };
  const isOpen = tunesRule(plan) && (isSkewed(data, rows) || plan.aim?.rule?.kind === 'macro-f1');
  const rules = isOpen ? candidateRules(data, rows, plan) : [{}];
  const tallies = await validatePath(
    { data, plan, path, rules },
    rows,
    crew,
    within(onShareDone, GROWING_SHARE, 1),
  );
  const first = plan.prunesByMajority ? 0 : firstWithSegments(tallies);
  return plainestOfBest(
    rules.map((rule, at) => ({
      ...trial,
      rule,
      steps: scoredSteps(path, tallies, at).slice(first),
    })),
  );
}

function share(run: Run, from: number, to: number): Run {
  return { ...run, onShareDone: within(run.onShareDone, from, to) };
}

function within(onShareDone: OnShareDone, from: number, to: number): OnShareDone {
  return (fraction) => onShareDone(from + fraction * (to - from));
}
