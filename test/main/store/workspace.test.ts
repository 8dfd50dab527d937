import { expect, test } from 'vitest';
import { numbers, open, problem } from './fixtures.ts';

const content = (leaves) => ({ summary: { leaves }, details: [leaves], model: Buffer.of(leaves) });
const report = (name) => ({
  name,
  createdAt: '2026-03-01T10:00:00.000Z',
  summary: { f1: 0.5 },
  snapshot: Buffer.of(9),
});

async function withTree() {
  const workspace = await open();
  const datasetId = await workspace.datasets.add(numbers(3));
  const id = workspace.trees.add({ datasetId, name: 'first', ...content(2) });
  return { ...workspace, datasetId, id };
}

test('a tree is listed under its own dataset, by its summary alone', async () => {
  const { datasets, trees, datasetId, id } = await withTree();
  expect(trees.list(datasetId)).toEqual([
    { id, datasetId, name: 'first', revision: 1, summary: { leaves: 2 } },
  ]);
  expect(trees.list(await datasets.add(numbers(3)))).toEqual([]);
});

test('replacing a tree raises its revision, and renaming it does not', async () => {
  const { trees, datasetId, id } = await withTree();
  trees.replace(id, content(5));
  trees.rename(id, 'second');
  expect(trees.get(id)).toEqual({ id, datasetId, name: 'second', revision: 2, ...content(5) });
});

test('a deleted tree cannot be replaced, and its id is never used again', async () => {
  const { trees, datasetId, id } = await withTree();
  trees.delete(id);
  expect(() => trees.replace(id, content(3))).toThrow(
    problem('not-in-workspace', { kind: 'tree' }),
  );
  expect(trees.add({ datasetId, name: 'next', ...content(3) })).toBeGreaterThan(id);
});

test('deleting a dataset takes its trees at once and leaves the reports', async () => {
  const { datasets, trees, reports, datasetId } = await withTree();
  const reportId = reports.add(report('kept'));
  const deleting = datasets.delete(datasetId);

  expect(trees.list(datasetId)).toEqual([]);
  expect(() => trees.add({ datasetId, name: 'late', ...content(1) })).toThrow(
    problem('not-in-workspace', { kind: 'dataset' }),
  );
  await deleting;
  expect(reports.get(reportId)).toEqual({ id: reportId, ...report('kept') });
});

test('reports are listed newest first, and can be renamed and deleted', async () => {
  const { reports } = await open();
  const [first, second] = ['a', 'b', 'c'].map((name) => reports.add(report(name)));
  reports.rename(first, 'renamed');
  reports.delete(second);
  expect(reports.list().map(({ name }) => name)).toEqual(['c', 'renamed']);
  expect(() => reports.get(second)).toThrow(problem('not-in-workspace', { kind: 'report' }));
});
