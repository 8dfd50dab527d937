import { Command } from 'commander';
import { scoreColumns, type ColumnPair } from '#main/engine/metrics/score-columns.ts';
import { taskOption } from './growing-options.ts';
import { checkOutputs } from './outputs.ts';
import { presentScores, type ScoringFlags } from './present-scores.ts';
import { addReadingOptions, readInput } from './reading-options.ts';
import { reportOption } from './report-option.ts';
import { positiveOption } from './threshold-options.ts';

export const scoreCommand = addReadingOptions(
  new Command('score')
    .description('score any model’s predictions')
    .argument('<file>', 'a table with a column of each')
    .requiredOption('--actual <column>', 'the right answers')
    .requiredOption('--predicted <column>', 'the model’s answers')
    .option('--score <column>', 'the model’s score for the positive class, for curves')
    .addOption(positiveOption())
    .addOption(taskOption())
    .addOption(reportOption())
    .option('--json', 'print one JSON value'),
).action(async (file: string, flags: ScoringFlags & ColumnPair) => {
  checkOutputs([file], [flags.report]);
  const read = await readInput(file, flags);
  await presentScores(flags, file, read, scoreColumns(read.table, flags));
});
