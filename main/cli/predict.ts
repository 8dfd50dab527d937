import { Command } from 'commander';
import { usedFeatures } from '#main/engine/predict/bind.ts';
import { predictTable } from '#main/engine/predict/predict.ts';
import { predictionsCsv } from '#main/export/predictions-csv.ts';
import { writeWhole } from '#main/export/write-whole.ts';
import { fileSource } from '#main/ingest/byte-source.ts';
import { en } from '#shared/i18n/en/index.ts';
import { loadModel } from './load-model.ts';
import { printable, printResult, type OutputFlags } from './output.ts';
import { checkOutputs } from './outputs.ts';
import { addReadingOptions, readInput, type ReadingFlags } from './reading-options.ts';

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

async function predict(modelFile: string, file: string, flags: PredictFlags): Promise<void> {
  checkOutputs([modelFile, file], [flags.out]);
  const model = await loadModel(modelFile);
  const source = await fileSource(file);
  const read = await readInput(source, flags, usedFeatures(model));
  const predicted = predictTable(model, read.table, flags);
  const { answers: predictions, warnings } = predicted;

  let csv = '';
  if (flags.out !== undefined || !flags.json) {
    // The file's own cells go out as they were written, not as they were understood.
    const type = read.table.columns.map(({ name }) => ({ name, type: 'text' as const }));
    const written = await readInput(source, { ...read.reading, type, missing: [], keepCase: true });
    csv = predictionsCsv(model, written.table, predicted);
  }
  if (flags.out !== undefined) await writeWhole(flags.out, `${csv}\n`);
  printResult(flags, { predictions }, [...read.warnings, ...warnings], () =>
    flags.out === undefined
      ? csv
      : `Wrote ${en.terms.rows(predictions.length)} to ${printable(flags.out)}.`,
  );
}
