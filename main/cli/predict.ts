import { once } from 'node:events';
import { fstatSync } from 'node:fs';
import { Command } from 'commander';
import { predictFile, predictInto, type PredictOrder } from '#main/core/predict.ts';
import type { Predictions } from '#main/engine/model/predict.ts';
import { loadModel } from '#main/export/model-file.ts';
import { en } from '#shared/i18n/en/index.ts';
import type { Model } from '#shared/model/tree.ts';
import { printable, printResult, printWarnings, type OutputFlags } from './output.ts';
import { checkOutputs, writeStandardOutput } from './outputs.ts';
import { withProgress } from './progress-bar.ts';
import { addReadingOptions, readingOf, type ReadingFlags } from './reading-options.ts';
import { replaceOutput } from './write-output.ts';

interface PredictFlags extends ReadingFlags, OutputFlags {
  out?: string;
}

export const predictCommand = addReadingOptions(
  new Command('predict')
    .description('add a saved tree’s predictions to the rows of a file')
    .argument('<model>', 'a file written by train --out')
    .argument('<file>', 'a table with the columns that the tree splits on')
    .option('--out <csv>', 'write the rows here, and not to standard output')
    .option('--json', 'print one JSON value'),
).action(predict);

async function predict(modelFile: string, path: string, flags: PredictFlags): Promise<void> {
  const { out, json } = flags;
  checkOutputs([modelFile, path], [out]);
  const model = await loadModel(modelFile);
  const order: PredictOrder = { model, path, reading: readingOf(flags), language: 'en' };
  if (out === undefined && !json) return printRows(order);

  const batches: Predictions[] = [];
  const onAnswers = json ? (batch: Predictions) => void batches.push(batch) : undefined;
  const { rows, unseenRows, warnings } = await withProgress((onProgress) =>
    out === undefined
      ? predictFile(order, { onProgress, onAnswers })
      : replaceOutput(out, (draft) => predictInto(draft, order, { onProgress, onAnswers })),
  );
  printResult(flags, predictionsJson(model, batches), warnings, () =>
    printable(`${en.predicting.wrote(rows, out ?? '')} ${en.predicting.unseen(unseenRows)}`),
  );
}

function predictionsJson({ target: { labels } }: Model, batches: Predictions[]): object {
  return {
    predictions: batches.flatMap(({ answers }) => answers),
    leaves: batches.flatMap(({ leaves }) => [...leaves]),
    ...(labels && {
      labels,
      probabilities: batches.flatMap(({ answers, probabilities }) =>
        answers.map((_, row) => [
          ...probabilities.subarray(row * labels.length, (row + 1) * labels.length),
        ]),
      ),
    }),
  };
}

async function printRows(order: PredictOrder): Promise<void> {
  const mayReachTerminal = !fstatSync(process.stdout.fd).isFile();
  const { warnings } = await withProgress((onProgress, dismiss) =>
    predictFile(order, {
      onProgress,
      async write(text) {
        if (mayReachTerminal) dismiss();
        if (!writeStandardOutput(text)) await once(process.stdout, 'drain');
      },
    }),
  );
  printWarnings(warnings);
}
