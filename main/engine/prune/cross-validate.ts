import {
  bestStep,
  type PathStep,
  type PruningPath,
  type ScoredStep,
} from '#shared/model/pruning.ts';
import { growTree } from '../grow/grow.ts';
import { crewFor, soloCrew, type Crew, type Task } from '../parallel/crew.ts';
import type { Plan } from '../prepare/plan.ts';
import type { TrainingSet } from '../prepare/training-set.ts';
import { dealFolds, type Fold } from '../score/folds.ts';
import { meanAndSpread } from '../score/spread.ts';
import { poolStages, stageScores, tallyStages, type StageTally } from '../score/stages.ts';
import { fullTreeOf, type FullTree } from './alphas.ts';
import { stepsUntilSplit } from './path.ts';

const FOLDS = 5;
/** Past this, one fold holds rows enough to tell the sizes apart. */
const MOST_ROWS_FOR_ALL_FOLDS = 100_000;
/** The smallest tree within this many standard errors of the best is as good as the best. */
const ERRORS_FORGIVEN = 0.25;

interface Trial {
  data: TrainingSet;
  plan: Plan;
  path: PathStep[];
}

export const pathFoldTask: Task<Trial, Fold, StageTally> = {
  name: 'path-fold',
  start: (trial) => async (fold) => {
    const tree = await growTree(trial.data, fold.grown, trial.plan, soloCrew);
    return tallyPath(trial, fullTreeOf(tree), [fold.scored])[0];
  },
};

/** Scores every step of the path on rows held out from `rows`. */
export async function scorePath(
  trial: Trial,
  rows: Uint32Array,
  crew: Crew,
  onShareDone?: (fraction: number) => void,
): Promise<ScoredStep[]> {
  const { data, plan, path } = trial;
  const folds = dealFolds(data, rows, FOLDS, plan.seed);
  let tallies;
  if (rows.length > MOST_ROWS_FOR_ALL_FOLDS) {
    const tree = await growTree(data, folds[0].grown, plan, crew, onShareDone);
    const parts = dealFolds(data, folds[0].scored, FOLDS, plan.seed).map((part) => part.scored);
    tallies = tallyPath(trial, fullTreeOf(tree), parts);
  } else {
    const cells = rows.length * data.inputs.length;
    tallies = await crewFor(crew, cells).map(pathFoldTask, trial, folds, onShareDone);
  }
  return scoredSteps(path, tallies);
}

/** The rows that `scorePath` scores on. */
export function unseenInPath(
  { data, plan }: Trial,
  rows: Uint32Array,
): Pick<PruningPath, 'on' | 'rows'> {
  const folds = dealFolds(data, rows, FOLDS, plan.seed);
  const by = data.groups && data.groups.count > 1 && { by: { group: data.groups.name } };
  return rows.length > MOST_ROWS_FOR_ALL_FOLDS
    ? { on: { kind: 'holdout', share: 1 / folds.length, ...by }, rows: folds[0].scored.length }
    : { on: { kind: 'folds', folds: folds.length, ...by }, rows: rows.length };
}

/** The score is of all folds pooled, and its error comes from their differences. */
export function scoredSteps(path: readonly PathStep[], tallies: StageTally[]): ScoredStep[] {
  const byFold = tallies.map(stageScores);
  return stageScores(poolStages(tallies)).map((score, step) => ({
    ...path[step],
    score: score ?? 0,
    standardError: standardError(byFold.flatMap((scores) => scores[step] ?? [])),
  }));
}

export function chooseStep(steps: readonly ScoredStep[]): ScoredStep {
  const best = bestStep(steps);
  return steps.find((step) => isAsGood(step, best)) ?? best;
}

export function isAsGood(step: ScoredStep, best: ScoredStep): boolean {
  return step.score >= best.score - ERRORS_FORGIVEN * best.standardError;
}

export function tallyPath(
  { data, plan, path }: Trial,
  { tree, alphas }: FullTree,
  parts: Uint32Array[],
): StageTally[] {
  const splitStage = stepsUntilSplit(alphas, path);
  return parts.map((rows) =>
    tallyStages({ tree, splitStage, stages: path.length }, data, rows, plan),
  );
}

function standardError(scores: number[]): number {
  return scores.length < 2 ? 0 : meanAndSpread(scores).spread / Math.sqrt(scores.length);
}
