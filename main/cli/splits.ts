import { Command } from 'commander';
import { addGrowingOptions, settingsOf, type GrowingFlags } from '#main/core/options/growing.ts';
import { addReadingOptions, type ReadingFlags } from '#main/core/options/reading.ts';
import { splitJson } from '#main/core/tree-json.ts';
import { weigh } from '#main/engine/data/weights.ts';
import { rankSplits } from '#main/engine/inspection/rivals.ts';
import { prepareExperiment } from '#main/engine/validation/experiment.ts';
import { formatNumber, formatPercent, formatScore } from '#shared/formatting/numbers.ts';
import { en } from '#shared/i18n/en/index.ts';
import type { Criterion } from '#shared/model/options.ts';
import type { Candidate, NodeSplits } from '#shared/model/splits.ts';
import { candidateFigures } from '#shared/tree/candidate-figures.ts';
import { impurityOf, measureOf, splitFigures } from '#shared/tree/impurity.ts';
import { formatTest } from '#shared/wording/conditions.ts';
import { checkOutputs } from './output-files.ts';
import { alignedTable, type OutputFlags } from './output.ts';
import { readInput, printResult, withEngine } from './splits-support.ts';

const LEVELS_SHOWN = 3;

export const splitsCommand = addReadingOptions(
  addGrowingOptions(
    new Command('splits')
      .description('rank every column’s best first split')
      .argument('<file>', 'a table')
      .option('--json', 'print one JSON value'),
  ),
).action(splits);

async function splits(
  file: string,
  flags: ReadingFlags & GrowingFlags & OutputFlags,
): Promise<void> {
  checkOutputs([file]);
  const { found, criterion, warnings } = await withEngine(flags, async (context) => {
    const read = await readInput(file, flags, context.onProgress);
    const experiment = await prepareExperiment(read.table, settingsOf(flags), context);
    const weighed = {
      ...experiment,
      data: weigh(experiment.data, experiment.rows, experiment.options),
    };
    return {
      found: await rankSplits(weighed, experiment.rows, context.executor),
      criterion: experiment.options.criterion,
      warnings: [...read.warnings, ...experiment.warnings],
    };
  });
  const measure = measureOf(criterion);
  const json = {
    rows: found.tally.rows,
    impurity: impurityOf(found.tally, measure),
    candidates: found.rivals.map(({ best }) => splitJson(best, measure)),
  };
  printResult(flags, json, warnings, () =>
    measure === 'squared-error' ? amountsText(found) : classesText(found, criterion),
  );
}

function classesText({ tally, rivals }: NodeSplits, criterion: Criterion): string {
  const [gini, entropy] = [impurityOf(tally, 'gini'), impurityOf(tally, 'entropy')];
  const rows = rivals.map(({ best }) => {
    const [byGini, byEntropy] = [candidateFigures(best, 'gini'), candidateFigures(best, 'entropy')];
    const figures = [
      byGini.impurity,
      byGini.gain,
      byEntropy.impurity,
      byEntropy.gain,
      byEntropy.gainRatio,
    ];
    return [
      best.column,
      branchesText(best),
      ...figures.map((figure) => formatScore(figure)),
      ...correctionCells(best, criterion),
    ];
  });
  const corrections = rivals.at(0)?.best.corrections;
  const average = corrections?.averageGain
    ? ` · average gain ${formatScore(corrections.averageGain)}`
    : '';
  const split = `Best split by ${en.terms.criterion[criterion]}`;
  const heading = [
    'Column',
    split,
    'Gini',
    'Gini gain',
    'Entropy',
    'Information gain',
    'Gain ratio',
    ...(corrections ? ['Known', 'Cut penalty', 'Competes'] : []),
  ];
  const node = `${en.terms.rows(tally.rows)} · Gini ${formatScore(gini)} · entropy ${formatScore(entropy)}`;
  return `${node}${average}\n\n${tableOrNone(heading, rows)}`;
}

function correctionCells(candidate: Candidate, criterion: Criterion): string[] {
  if (!candidate.corrections) return [];
  const { knownShare, penalty } = candidateFigures(candidate, measureOf(criterion));
  return [
    formatPercent(knownShare),
    formatScore(penalty),
    en.splits.corrections.standing[candidate.corrections.standing],
  ];
}

function amountsText({ tally, rivals }: NodeSplits): string {
  const rows = rivals.map(({ best }) => {
    const { impurity, gain } = splitFigures(best.branches, 'squared-error');
    return [best.column, branchesText(best), formatNumber(impurity), formatNumber(gain)];
  });
  const node = `${en.terms.rows(tally.rows)} · squared error ${formatNumber(tally.variance)}`;
  return `${node}\n\n${tableOrNone(['Column', 'Best split', 'Squared error', 'Gain'], rows)}`;
}

function tableOrNone(heading: string[], rows: string[][]): string {
  return rows.length > 0 ? alignedTable([heading, ...rows]) : 'No column offers a split.';
}

function branchesText({ branches }: Candidate): string {
  const tests = branches.map(({ condition }) => formatTest(en.terms, condition, LEVELS_SHOWN));
  return tests.length > LEVELS_SHOWN + 1 ? `${tests.length} branches` : tests.join(' | ');
}
