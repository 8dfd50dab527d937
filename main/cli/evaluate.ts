import { Command } from 'commander';
import { readForModel, scoreRead } from '#main/core/evaluate.ts';
import { loadModel } from '#main/export/model-file.ts';
import { checkOutputs } from './outputs.ts';
import { presentScores, type ScoringFlags } from './present-scores.ts';
import { withProgress } from './progress-bar.ts';
import { addReadingOptions, readingOf } from './reading-options.ts';
import { reportOption } from './report-option.ts';

export const evaluateCommand = addReadingOptions(
  new Command('evaluate')
    .description('score a saved tree on labelled rows')
    .argument('<model>', 'a file written by train --out')
    .argument('<file>', 'a table with the target and the columns that the tree splits on')
    .addOption(reportOption())
    .option('--json', 'print one JSON value'),
).action(async (modelFile: string, file: string, flags: ScoringFlags) => {
  checkOutputs([modelFile, file], [flags.report]);
  const model = await loadModel(modelFile);
  const order = { model, path: file, reading: readingOf(flags) };
  const read = await withProgress((onProgress) => readForModel(order, onProgress));
  const scored = scoreRead(order, read);
  await presentScores(flags, file, read, { ...scored, model });
});
