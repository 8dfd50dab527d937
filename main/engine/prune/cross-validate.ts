import type { Tree } from '#shared/model/tree.ts';
import { sum } from '#shared/tree/impurity.ts';
import { growTree } from '../grow/grow.ts';
import { crewFor, soloCrew, type Crew, type Task } from '../parallel/crew.ts';
import type { Plan } from '../prepare/plan.ts';
import type { TrainingSet } from '../prepare/training-set.ts';
import { dealFolds, type Fold } from '../score/folds.ts';
import { poolStages, stageScores, tallyStages, type StageTally } from '../score/stages.ts';
import { collapseAlphas } from './alphas.ts';
import { stepsUntilSplit, type PathStep } from './path.ts';

const FOLDS = 5;
/** Past this, one fold holds rows enough to tell the sizes apart. */
const MOST_ROWS_FOR_ALL_FOLDS = 100_000;
/** The smallest tree within this many standard errors of the best is as good as the best. */
const ERRORS_FORGIVEN = 0.25;

export interface ScoredStep extends PathStep {
  /** Macro F1 or R². */
  score: number;
  standardError: number;
}

interface Trial {
  data: TrainingSet;
  plan: Plan;
  path: PathStep[];
}

export const pathFoldTask: Task<Trial, Fold, StageTally> = {
  name: 'path-fold',
  start: (trial) => async (fold) => {
    const tree = await growTree(trial.data, fold.grown, trial.plan, soloCrew);
    return tallyPath(trial, tree, [fold.scored])[0];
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
    tallies = tallyPath(trial, tree, parts);
  } else {
    const cells = rows.length * data.inputs.length;
    tallies = await crewFor(crew, cells).map(pathFoldTask, trial, folds, onShareDone);
  }
  const byFold = tallies.map(stageScores);
  return stageScores(poolStages(tallies)).map((score, step) => ({
    ...path[step],
    score: score ?? 0,
    standardError: standardError(byFold.flatMap((scores) => scores[step] ?? [])),
  }));
}

export function chooseStep(steps: readonly ScoredStep[]): ScoredStep {
  const best = steps.reduce((leader, step) => (step.score > leader.score ? step : leader));
  const enough = best.score - ERRORS_FORGIVEN * best.standardError;
  return steps.find((step) => step.score >= enough) ?? best;
}

function tallyPath({ data, path }: Trial, tree: Tree, parts: Uint32Array[]): StageTally[] {
  const splitStage = stepsUntilSplit(collapseAlphas(tree), path);
  return parts.map((rows) => tallyStages({ tree, splitStage, stages: path.length }, data, rows));
}

function standardError(scores: number[]): number {
  if (scores.length < 2) return 0;
  const mean = sum(scores) / scores.length;
  const variance = sum(scores.map((score) => (score - mean) ** 2)) / (scores.length - 1);
  return Math.sqrt(variance / scores.length);
}
