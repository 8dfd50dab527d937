import { basename, parse } from 'node:path';
import { digestOf, isTrainingTable } from '#main/engine/data/digest.ts';
import type { Table } from '#main/engine/data/table.ts';
import { populationWarnings, withPopulation } from '#main/engine/metrics/population.ts';
import { scoreModel } from '#main/engine/metrics/score-model.ts';
import { usedFeatures } from '#main/engine/model/bind.ts';
import { repeatedAcrossTables } from '#main/engine/validation/repeated-rows.ts';
import { readTable, type ReadResult } from '#main/ingest/read-table.ts';
import type { Scored } from '#shared/model/evaluation.ts';
import type { ScoredFile } from '#shared/model/predicting.ts';
import type { OnProgress } from '#shared/model/progress.ts';
import { readingFor, type ReadingOptions } from '#shared/model/reading.ts';
import type { TreeSettings } from '#shared/model/settings.ts';
import { mergedLabels } from '#shared/model/steps.ts';
import type { Model } from '#shared/model/tree.ts';

export interface ScoreOrder {
  model: Model;
  path: string;
  reading: ReadingOptions;
  /** What the tree was grown from, where that is at hand. */
  origin?: { table: Table; settings: TreeSettings; grown: Uint32Array };
}

export async function scoreFile(
  order: ScoreOrder,
  { onProgress }: { onProgress?: OnProgress } = {},
): Promise<ScoredFile> {
  const read = await readForModel(order, onProgress);
  const scored = scoreRead(order, read);
  const { name, base: fileName } = parse(order.path);
  const { sha256, table } = read;
  const data = { name, fileName, sha256, rows: table.rows, reading: order.reading };
  return { ...scored, warnings: [...read.warnings, ...scored.warnings], data };
}

/** With the tree's column types, whatever the file's own cells suggest. */
export function readForModel(
  { model, path, reading }: ScoreOrder,
  onProgress?: OnProgress,
): Promise<ReadResult> {
  const { name, type, labels, step } = model.target;
  const target = { name, type, levels: [...(labels ?? []), ...mergedLabels(step)] };
  return readTable(
    path,
    { ...readingFor(model, reading), trainedTypes: [...usedFeatures(model), target] },
    onProgress,
  );
}

export function scoreRead(
  { model, path, reading, origin }: ScoreOrder,
  { table }: ReadResult,
): Scored {
  const fileName = basename(path);
  const trainingData = model.trainingData ?? (origin && digestOf(origin.table, model));
  const isTraining = isTrainingTable({ ...model, trainingData }, table);
  const on = { kind: 'file', fileName, ...(isTraining && { isTraining }) } as const;
  const placed = origin ? withPopulation(model, origin.settings) : model;
  const scored = scoreModel(model, table, on, readingFor(model, reading), placed.group);
  scored.warnings.unshift(...populationWarnings(placed, table, fileName));
  if (isTraining) scored.warnings.unshift({ code: 'training-file', params: { fileName } });
  if (!origin) return scored;
  const names = [...model.features, model.target].map(({ name }) => name);
  if (!isTraining)
    scored.warnings.push(...repeatedAcrossTables(origin.table, table, names, origin.grown));
  return scored;
}
