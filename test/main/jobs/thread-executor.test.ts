import { afterAll, expect, test } from 'vitest';
import { ThreadExecutor } from '#main/jobs/thread-executor.ts';
import { randomCells } from '../engine/support/random-tables.ts';
import { grow, shapeOf } from '../engine/support/tables.ts';

const WORKER = new URL('../../../main/jobs/executor-worker.ts', import.meta.url);
const executor = new ThreadExecutor(3, WORKER);
afterAll(() => executor.close());

const columns = ['amount', 'tiedAmount', 'count', 'level', 'amount', 'flag'].map((kind) => ({
  kind,
  gaps: 0.05,
}));

test.each([
  ['Gini', 3, {}],
  ['ID3', 2, { algorithm: 'id3' }],
  ['regression', 0, {}],
  ['pruned and cross-validated', 2, { maxDepth: 6, prune: 'auto', validation: { kind: 'auto' } }],
])('threads change no result: %s', async (_, classes, settings) => {
  const cells = randomCells({ seed: classes, rows: 18_000, columns, classes });
  const [alone, together] = [await grow(cells, settings), await grow(cells, settings, executor)];
  expect(together.model.tree).toEqual(alone.model.tree);
  expect(shapeOf(together.model)[0]).toEqual(shapeOf(alone.model)[0]);
  expect(together.validation).toEqual(alone.validation);
});

test('a helper that dies fails its batch, and the executor works again afterwards', async () => {
  const dying = new ThreadExecutor(2, new URL('data:text/javascript,process.exit(1)'));
  const forever = { name: 'forever', start: () => () => new Promise(() => {}) };
  await expect(dying.map(forever, null, [1, 2])).rejects.toThrow('a worker thread stopped');
  const double = { name: 'double', start: () => (item) => item * 2 };
  expect(await dying.map(double, null, [1, 2])).toEqual([2, 4]);
  await dying.close();
});
