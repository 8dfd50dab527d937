import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { numbers, open, problem, query, workspacePath } from './fixtures.ts';

const content = (leaves) => ({ summary: { leaves }, details: [leaves], model: Buffer.of(leaves) });
const report = (name) => ({
  name,
  createdAt: '2026-03-01T10:00:00.000Z',
  summary: { f1: 0.5 },
  snapshot: Buffer.of(9),
});

async function withTree(path?) {
  const workspace = await open(path);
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
  expect(trees.get(id)).toEqual({
    id,
    datasetId,
    name: 'second',
    revision: 2,
    testedAs: null,
    ...content(5),
  });
});

test('a deleted tree cannot be replaced, and its id is never used again', async () => {
  const { trees, trash, datasetId, id } = await withTree();
  trash.put({ kind: 'tree', id });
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
  const { reports, trash } = await open();
  const [first, second] = ['a', 'b', 'c'].map((name) => reports.add(report(name)));
  reports.rename(first, 'renamed');
  trash.put({ kind: 'report', id: second });
  expect(reports.list().map(({ name }) => name)).toEqual(['c', 'renamed']);
  expect(() => reports.get(second)).toThrow(problem('not-in-workspace', { kind: 'report' }));
});

test('a restored dataset brings back its trees, but not one deleted before it', async () => {
  const { datasets, trees, trash, datasetId, id } = await withTree();
  const dataset = { kind: 'dataset', id: datasetId };
  const earlier = trees.add({ datasetId, name: 'earlier', ...content(3) });
  trash.put({ kind: 'tree', id: earlier });
  trash.put(dataset);
  expect([datasets.list(), trees.list(datasetId)]).toEqual([[], []]);
  expect(trash.list()).toMatchObject([{ ...dataset, name: 'sales', trees: 1 }]);

  trash.restore(dataset);
  expect(trees.list(datasetId)).toMatchObject([{ id }]);
  expect(trash.list()).toMatchObject([{ kind: 'tree', id: earlier, dataset: 'sales' }]);
});

test('the trash outlasts closing for 30 days, and then the file shrinks', async () => {
  const path = workspacePath();
  const daysAgo = (days) => new Date(Date.now() - days * 86_400_000);
  const { datasets, trash, close, datasetId } = await withTree(path);
  const large = { kind: 'dataset', id: await datasets.add(numbers(1_000_000)) };
  trash.put({ kind: 'dataset', id: datasetId }, daysAgo(29));
  trash.put(large, daysAgo(31));
  close();
  expect(statSync(path).size).toBeGreaterThan(8e6);

  const reopened = await open(path);
  expect(statSync(path).size).toBeLessThan(1e6);
  expect(() => reopened.trash.restore(large)).toThrow(problem('not-in-workspace'));
  expect(reopened.trash.list()).toMatchObject([{ id: datasetId, trees: 1 }]);
  await reopened.trash.empty();
  expect(query(path, 'SELECT (SELECT count(*) FROM chunks) + (SELECT count(*) FROM trees)')).toBe(
    0,
  );
});
