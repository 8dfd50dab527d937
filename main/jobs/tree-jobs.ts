import { gunzipSync, gzipSync } from 'node:zlib';
import { c45Curve, rankC45Splits } from '#main/engine/c45/explore-c45.ts';
import type { EngineContext } from '#main/engine/context.ts';
import type { Shaped } from '#main/engine/edit/apply-edit.ts';
import { prepareBasis, rowsAt, type Basis } from '#main/engine/explore/basis.ts';
import { columnCurve } from '#main/engine/explore/curve.ts';
import { depthCurve } from '#main/engine/explore/depth-curve.ts';
import { rankSplits } from '#main/engine/explore/rivals.ts';
import { surveyTree } from '#main/engine/explore/survey.ts';
import { measureImportance } from '#main/engine/importance/importance.ts';
import { tracePath } from '#main/engine/prune/trace-path.ts';
import { cutBack, growUnpruned } from '#main/engine/prune/unpruned.ts';
import { redrawCurves } from '#main/engine/score/assess.ts';
import { scoreColumns, type ColumnPair } from '#main/engine/score/score-columns.ts';
import { scoreMatrix } from '#main/engine/score/score-matrix.ts';
import { findBetter } from '#main/engine/search/find-better.ts';
import type { Table } from '#main/engine/table/table.ts';
import { train } from '#main/engine/train.ts';
import { readModel, writeModel } from '#main/export/model-file.ts';
import type { Metrics } from '#shared/model/evaluation.ts';
import type { TreeSettings } from '#shared/model/settings.ts';
import type { Model } from '#shared/model/tree.ts';
import type { JobContext } from './job.ts';
import { isRaised, type StopSignal } from './stop-signal.ts';

/** `prepared` comes back with the columns that the job sorted. */
export interface OnTable extends Pick<EngineContext, 'prepared'> {
  table: Table;
  settings: TreeSettings;
  stop: StopSignal;
}

export interface OnNode {
  basis: Basis;
  model: Model;
  node: number;
}

function onTable<Result>(
  work: (table: Table, settings: TreeSettings, context: EngineContext) => Promise<Result>,
) {
  return async ({ table, settings, prepared, stop }: OnTable, context: JobContext) => ({
    result: await work(table, settings, {
      ...context,
      prepared,
      wantsSketches: true,
      shouldStop: () => isRaised(stop),
    }),
    prepared,
  });
}

export const treeJobs = {
  train: onTable(train),
  findBetter: ({ old, ...input }: OnTable & { old: Shaped }, context: JobContext) =>
    onTable((...on) => findBetter(...on, old))(input, context),
  prepareBasis: onTable(prepareBasis),
  growUnpruned: onTable(growUnpruned),
  cutBack: (input: Parameters<typeof cutBack>) => cutBack(...input),
  tracePath,
  measureImportance,
  packModel: (model: Model): Uint8Array => gzipSync(writeModel(model), { level: 1 }),
  unpackModel: ({
    bytes,
    name,
    training,
  }: {
    bytes: Uint8Array;
    name: string;
    training: Metrics;
  }) => readModel(gunzipSync(bytes).toString(), name, training),
  rankSplits: (
    { basis, model, node, bestOnly }: OnNode & { bestOnly?: boolean },
    { crew }: JobContext,
  ) =>
    model.recipe.algorithm === 'c45'
      ? rankC45Splits(basis, basis.scheme.grown, { tree: model.tree, node })
      : rankSplits(basis, rowsAt(basis, model, node), crew, bestOnly),
  surveyTree: ({ basis, model }: OnNode, { crew }: JobContext) => surveyTree(basis, model, crew),
  columnCurve: ({ basis, model, node, column }: OnNode & { column: string }) =>
    model.recipe.algorithm === 'c45'
      ? c45Curve(basis, basis.scheme.grown, { tree: model.tree, node }, column)
      : columnCurve(basis, rowsAt(basis, model, node), column),
  depthCurve,
  redrawCurves,
  scoreMatrix,
  scoreColumns: ({ table, pair }: { table: Table; pair: ColumnPair }) => scoreColumns(table, pair),
};
