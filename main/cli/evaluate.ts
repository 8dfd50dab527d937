import { basename } from 'node:path';
import { Command } from 'commander';
import { usedFeatures } from '#main/engine/predict/bind.ts';
import { scoreModel } from '#main/engine/score/score-model.ts';
import { mergedLabels } from '#shared/model/steps.ts';
import { loadModel } from './load-model.ts';
import { checkOutputs } from './outputs.ts';
import { presentScores, type ScoringFlags } from './present-scores.ts';
import { addReadingOptions, readInput } from './reading-options.ts';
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
  const { name, type, labels, step } = model.target;
  const read = await readInput(file, flags, [
    ...usedFeatures(model),
    { name, type, levels: [...(labels ?? []), ...mergedLabels(step)] },
  ]);
  const scored = scoreModel(model, read.table, { kind: 'file', fileName: basename(file) }, flags);
  await presentScores(flags, file, read, { ...scored, model });
});
