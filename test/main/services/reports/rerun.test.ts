import { resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { jobs } from '#main/core/jobs.ts';
import { serialExecutor } from '#main/engine/data/executor.ts';
import { packReport } from '#main/export/report-json.ts';
import { ChosenFiles } from '#main/services/chosen-files.ts';
import { dispatch } from '#main/services/dispatch.ts';
import { openWorkspace } from '#main/store/workspace.ts';
import { compareFigures } from '#renderer/tabs/reports/comparison.ts';
import { en } from '#shared/i18n/en/index.ts';
import { reproductionOf } from '#shared/report/command.ts';

const SAME = { hasSameScores: true, hasSameTree: true, isReadAlike: true };
const onProgress = () => {};

async function setUp(settings = {}) {
  const [workspace, files] = [await openWorkspace(':memory:'), new ChosenFiles(() => {})];
  onTestFinished(() => workspace.close());
  const run = async (name, input) => jobs[name](input, { executor: serialExecutor, onProgress });
  const { signal } = new AbortController();
  const call = async (name, request) =>
    dispatch(name, request, { workspace, files, signal, onProgress, run });
  const open = (reading) =>
    call('datasets.import', {
      token: files.choose(resolve('resources/samples/penguins.csv')).token,
      reading,
    });
  const { id: datasetId } = await open({});
  const tree = await call('trees.grow', {
    datasetId,
    settings: { target: 'Species', ...settings },
  });
  const save = () => call('reports.save', { source: { treeId: tree.id }, title: 'T', notes: '' });
  return { workspace, call, open, datasetId, tree, save };
}

test('a report is confirmed from any copy of its file, and says when there is none', async () => {
  const { call, open, datasetId, save } = await setUp();
  const saved = await save();
  expect((await call('reports.get', saved)).importance.shuffling.repeats).toBe(5);
  await call('datasets.delete', { id: datasetId });
  await expect(call('reports.rerun', saved)).rejects.toThrow(/no longer in the workspace/);
  await open({ missing: ['NA', 'Biscoe', '190', '195'] });
  expect(await call('reports.rerun', saved)).toMatchObject({
    hasSameTree: false,
    isReadAlike: false,
  });
  await open({});
  expect(await call('reports.rerun', saved)).toMatchObject(SAME);
});

test('a figure that no longer comes out is named', async () => {
  const { workspace, call, save } = await setUp();
  const report = await call('reports.get', await save());
  report.evaluation.metrics.macro.f1 = 0.5;
  const reportId = workspace.reports.add({
    name: 'T',
    createdAt: report.createdAt,
    summary: {},
    snapshot: packReport(report),
  });
  const rerun = await call('reports.rerun', { reportId });
  expect(rerun).toMatchObject({ ...SAME, hasSameScores: false });
  const { rows } = compareFigures(en, [report, rerun.fresh], ['A', 'B'], true);
  expect(rows.map(([name]) => name)).toEqual(['Macro F1']);
});

test('an edited tree has no command, and is scored again as it was saved', async () => {
  const { call, tree, save } = await setUp({ validation: { kind: 'holdout', share: 0.3 } });
  await call('edits.apply', {
    treeId: tree.id,
    revision: tree.revision,
    node: 1,
    edit: { kind: 'prune' },
  });
  const saved = await save();
  expect(reproductionOf(await call('reports.get', saved))).toEqual({ note: 'edited' });
  expect(await call('reports.rerun', saved)).toMatchObject(SAME);
});
