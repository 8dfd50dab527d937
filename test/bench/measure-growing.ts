import { availableParallelism } from 'node:os';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { allRows } from '#main/engine/data/rows.ts';
import { bindModel } from '#main/engine/model/bind.ts';
import { train } from '#main/engine/train.ts';
import { readTable } from '#main/ingest/read-table.ts';
import { ThreadExecutor } from '#main/jobs/thread-executor.ts';
import { leafCount } from '#shared/tree/nodes.ts';
import { loadNumbers } from './tables.ts';

const executor = new ThreadExecutor(
  availableParallelism(),
  new URL('../../out/main/executor-worker.js', import.meta.url),
);
const newContext = () => ({ executor, onProgress: () => {}, prepared: new Map() });
const PLAIN = { target: 'y', prune: 'none', validation: { kind: 'none' }, maxDepth: 10 } as const;

async function repeat(count, work) {
  const times = [];
  for (let run = 0; run < count; run++) {
    const started = performance.now();
    await work();
    times.push((performance.now() - started) / 1000);
  }
  return times;
}

const median = (times) => ({ seconds: times.toSorted((a, b) => a - b)[times.length >> 1] });

export const growingMeasures = {
  fit(path, criterion, depth) {
    const table = loadNumbers(path);
    const [a, b, c, y] = [0, 1, 2, 20].map((position) => table.columns[position].values);
    if (criterion === 'squared-error') {
      y.set(y.map((label, row) => Number((a[row] * b[row] + Math.sin(c[row]) + label).toFixed(5))));
    }
    const settings = { ...PLAIN, criterion, maxDepth: Number(depth) || undefined };
    return async () => ({
      leaves: leafCount((await train(table, settings, newContext())).model.tree),
    });
  },

  /** To full depth: C4.5 with its pruning, and CART with none. */
  learn(path, algorithm, gaps) {
    const table = loadNumbers(path);
    const random = mersenne(1);
    for (const { values } of table.columns.slice(0, -1)) {
      for (let gap = 0; gap < gaps * table.rows; gap++)
        values[uniformInt(random, 0, table.rows - 1)] = NaN;
    }
    const settings = {
      ...PLAIN,
      algorithm,
      maxDepth: undefined,
      prune: algorithm === 'c45' ? 'auto' : 'none',
    };
    return async () => ({
      leaves: leafCount((await train(table, settings, newContext())).model.tree),
    });
  },

  async refit(path) {
    const [table, context] = [loadNumbers(path), newContext()];
    await train(table, PLAIN, context);
    return async () => median(await repeat(3, () => train(table, PLAIN, context)));
  },

  async predict(path) {
    const table = loadNumbers(path);
    const first = table.columns.map((column) => ({
      ...column,
      values: column.values.subarray(0, 100_000),
    }));
    const { model } = await train({ rows: 100_000, columns: first }, PLAIN, newContext());
    return async () =>
      median(await repeat(3, () => bindModel(model, table, {}, []).predict(allRows(table.rows))));
  },

  /** Each run sorts afresh, and grows the tree on all rows as well as the five folds' trees. */
  async crossValidate(path) {
    const { table } = await readTable(path, { header: false });
    const settings = {
      ...PLAIN,
      target: table.columns.at(-1).name,
      validation: { kind: 'folds', folds: 5 },
    };
    return async () =>
      median((await repeat(8, () => train(table, settings, newContext()))).slice(1));
  },
};
