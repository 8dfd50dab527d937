import { open } from 'node:fs/promises';
import { usedFeatures } from '#main/engine/model/bind.ts';
import { predictTable, type Predictions } from '#main/engine/model/predict.ts';
import { UnseenLevels } from '#main/engine/model/unseen-levels.ts';
import { predictionLines, predictionsHeader } from '#main/export/csv.ts';
import { surveyFile } from '#main/ingest/batches/survey-file.ts';
import { fileSource } from '#main/ingest/byte-source.ts';
import { catalogues } from '#shared/i18n/languages.ts';
import type { PredictionSummary } from '#shared/model/predicting.ts';
import type { OnProgress } from '#shared/model/progress.ts';
import { readingFor, type ReadingOptions } from '#shared/model/reading.ts';
import { isWeighted } from '#shared/model/recipe.ts';
import type { Model } from '#shared/model/tree.ts';
import type { Language } from '#shared/model/window.ts';

export interface PredictOrder {
  model: Model;
  path: string;
  reading: ReadingOptions;
  /** Of the rules. */
  language: Language;
}

export interface Outlets {
  /** Takes the CSV, piece by piece. Nothing comes before the whole file has been checked. */
  write?: (text: string) => Promise<void>;
  onAnswers?: (batch: Predictions) => void;
  onProgress?: OnProgress;
}

export async function predictFile(
  { model, path, reading: stated, language }: PredictOrder,
  { write, onAnswers, onProgress }: Outlets,
): Promise<PredictionSummary> {
  const reading = readingFor(model, stated);
  const request = { ...reading, trainedTypes: usedFeatures(model) };
  const file = await surveyFile(await fileSource(path), request, onProgress);
  const linesOf = predictionLines(model, catalogues[language]);
  const unseen = new UnseenLevels(model, reading);
  const counts = new Map(model.target.labels?.map((label) => [label, 0]));
  let rows = 0;
  await write?.(predictionsHeader(model, file.names));
  await file.eachBatch(async ({ cells, table }) => {
    const predicted = predictTable(model, table, reading);
    rows += table.rows;
    unseen.add(table);
    for (const answer of predicted.answers) {
      if (typeof answer === 'string') counts.set(answer, (counts.get(answer) ?? 0) + 1);
    }
    onAnswers?.(predicted);
    if (write) for (const lines of linesOf(cells, predicted)) await write(lines);
  });
  return {
    rows,
    unseenRows: unseen.rows,
    classes: [...counts].map(([label, count]) => ({ label, rows: count })),
    warnings: [
      ...file.warnings,
      ...unseen.warnings(),
      ...(model.target.labels && isWeighted(model.recipe)
        ? [{ code: 'weighted-probabilities', params: { column: model.target.name } } as const]
        : []),
    ],
  };
}

/** The draft must exist, so that a cancelled job cannot bring back one that has been removed. */
export async function predictInto(
  draft: string,
  order: PredictOrder,
  outlets: Omit<Outlets, 'write'>,
): Promise<PredictionSummary> {
  const handle = await open(draft, 'r+');
  try {
    const summary = await predictFile(order, {
      ...outlets,
      write: (text) => handle.writeFile(text),
    });
    await handle.sync();
    return summary;
  } finally {
    await handle.close();
  }
}
