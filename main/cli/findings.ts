import type { EngineContext } from '#main/engine/data/context.ts';
import type { Table } from '#main/engine/data/table.ts';
import { measureImportance } from '#main/engine/inspection/importance.ts';
import { tracePath } from '#main/engine/inspection/pruning-path.ts';
import { growUnpruned } from '#main/engine/inspection/unpruned.ts';
import { prepareExperiment, settingsAsGrown, asGrown } from '#main/engine/validation/experiment.ts';
import { formatCount, formatPercent, formatScore } from '#shared/formatting/numbers.ts';
import { en } from '#shared/i18n/en/index.ts';
import type { Trained } from '#shared/model/grown-tree.ts';
import type { Importance } from '#shared/model/importance.ts';
import { bestStep, leavesOnPath, type PruningPath } from '#shared/model/pruning.ts';
import { choicesOf } from '#shared/model/recipe.ts';
import type { Model } from '#shared/model/tree.ts';
import { leafCount } from '#shared/tree/nodes.ts';
import { alignedTable } from './output.ts';

/** Enough for `--prune` to give the same tree. */
const ALPHA_DIGITS = 8;

export interface FindingFlags {
  pruningPath?: boolean;
  importance?: boolean;
}

/** What `train` tells of a tree only when asked. */
export interface Findings {
  pruningPath?: PruningPath;
  importance?: Importance;
}

export async function findingsOf(
  flags: FindingFlags,
  table: Table,
  { settings, model }: Trained,
  context: EngineContext,
): Promise<Findings> {
  const findings: Findings = {};
  if (flags.pruningPath) {
    const unpruned = await growUnpruned(
      table,
      { ...settings, ...choicesOf(model.recipe) },
      context,
    );
    findings.pruningPath = await tracePath({ ...unpruned, rule: model.tree.decision }, context);
  }
  if (flags.importance) {
    const experiment = asGrown(
      await prepareExperiment(table, settingsAsGrown(settings, model), context),
      model,
    );
    findings.importance = await measureImportance({ experiment, model }, context);
  }
  return findings;
}

export function findingsText({ pruningPath, importance }: Findings, model: Model): string[] {
  const scoreName = en.terms.scoreName(model.target);
  return [
    ...(pruningPath ? [pathText(pruningPath, scoreName, model)] : []),
    ...(importance ? [importanceText(importance, scoreName)] : []),
  ];
}

function pathText(path: PruningPath, scoreName: string, { tree, recipe }: Model): string {
  const words = en.pruning;
  if (path.steps.length === 0) return words.tooFewRows;
  const leaves = leavesOnPath(path.steps, recipe, leafCount(tree));
  const best = bestStep(path.steps);
  const rows = path.steps.map((step) => [
    formatCount(step.leaves),
    step.alpha.toPrecision(ALPHA_DIGITS),
    formatScore(step.score),
    formatScore(step.standardError),
    words.marks(step === best, step.leaves === leaves),
  ]);
  return [
    `${words.title}: ${words.scoredOn(scoreName, path)}`,
    alignedTable([[words.leaves, words.alpha, scoreName, words.standardError, ''], ...rows]),
    ...(recipe.mergesLeaves ? [en.choices.beforeMerging] : []),
    words.optimism,
  ].join('\n');
}

function importanceText({ columns, shuffling }: Importance, scoreName: string): string {
  const words = en.importance;
  const shuffled = 'absent' in shuffling ? [] : [words.drop(scoreName), words.spread];
  const rows = columns.map(({ column, impurity, permutation }) => [
    column,
    formatPercent(impurity, 1),
    ...(permutation ? [formatScore(permutation.mean), formatScore(permutation.spread)] : []),
  ]);
  return [
    words.title,
    alignedTable([[words.column, words.share, ...shuffled], ...rows]),
    words.shuffling(scoreName, shuffling),
  ].join('\n');
}
