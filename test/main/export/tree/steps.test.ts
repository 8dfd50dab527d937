import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { predictFile } from '#main/core/predict.ts';
import { trainModel } from '#main/core/train.ts';
import { exportTree } from '#main/export/tree/export-tree.ts';
import { temporaryFolder } from '../../../support/temporary-folder.ts';
import { formulas, RAW_ROWS } from '../../engine/support/formulas.ts';
import { postgresFolder, startPostgres } from './postgres.ts';
import { runPrograms } from './programs.ts';

const hasPython = spawnSync('python3', ['--version']).status === 0;
const ROWS = RAW_ROWS.map((row, id) => ({
  ...row,
  at: `${id % 24}:${10 + (id % 7)}`,
  flag: ['1', '0', 'x'][id % 3],
  id,
}));
const NAMES = Object.keys(ROWS[0]);
const TYPES = {
  a: 'double precision',
  'net b': 'numeric',
  start: 'timestamp',
  end: 'timestamp',
  id: 'integer',
};
// Spelt otherwise than in training.
const FRESH = [
  ...ROWS,
  { ...ROWS[0], kind: 'RED', flag: 'TRUE', id: 100 },
  { ...ROWS[1], kind: 'new', a: 55, id: 101 },
];

const derive = (formula, name = 'new') => ({ kind: 'derive', name, formula });
const rename = (column, name) => ({ kind: 'rename', column, name });
const recode = (column, name, ...values) => ({
  kind: 'recode',
  column,
  groups: [{ name, values }],
});

const BY_HAND = [
  [rename('net b', 'new')],
  [rename('a', 'old'), derive('old * 2', 'a'), derive('a + old')],
  [recode('a', 'NA', '0', '2.5'), rename('a', 'new')],
  [recode('kind', "rouge'\n--", 'red', 'DARK RED', 'ÉTÉ'), rename('kind', 'new')],
  [recode('flag', 'on', '1'), rename('flag', 'new')],
  [derive('weekday(start)'), recode('new', 'weekend', '7')],
  [derive('a > 1', 'big'), derive('if(big, "yes",\n "")')],
  [derive('if(at > "09:30", hour(at), at / 60)')],
  [derive('start >= "2000-01-02T07:05"')],
  [derive(`a${'+a'.repeat(999)}`)],
  [derive('round(a, -2) + round(a, [net b])')],
  ...['a ^ [net b]', 'ln(a)', 'log10(a)'].map((formula) => [derive(formula)]),
];
const AT_RANDOM = fc
  .sample(formulas({ isExact: true }), { seed: 1, numRuns: 80 })
  .map(({ text }) => [derive(text)]);

/** Each row has a target of its own, so the tree parts every value that the steps give. */
async function makeTrials() {
  const folder = temporaryFolder();
  const [path, fresh] = [ROWS, FRESH].map((rows, at) => {
    const file = join(folder, `${at}.csv`);
    writeFileSync(
      file,
      [NAMES, ...rows.map(Object.values)].map((cells) => cells.join(',')).join('\n'),
    );
    return file;
  });
  const options = {
    target: 'id',
    task: 'regression',
    feature: ['new'],
    prune: 'none',
    minLeaf: 1,
    validate: { kind: 'none' },
    threads: 1,
  };
  const trials = [];
  for (const steps of [...BY_HAND, ...AT_RANDOM]) {
    const { model } = (await trainModel({ path, reading: {}, steps }, options)).trained;
    const answers = [];
    await predictFile(
      { model, path: fresh, reading: {} },
      { onAnswers: (batch) => answers.push(...batch.answers) },
    );
    trials.push({ model, answers, steps });
  }
  return trials;
}

let made;
const trialsOnce = () => (made ??= makeTrials());

function tableScript(asText) {
  const columns = NAMES.map(
    (name) => `"${name}" ${(asText && name !== 'id' ? undefined : TYPES[name]) ?? 'text'}`,
  );
  const cell = (value) => (value === null ? 'NULL' : `'${String(value).replaceAll("'", "''")}'`);
  const rows = FRESH.map((row) => `(${Object.values(row).map(cell).join()})`);
  return `CREATE TABLE data (${columns.join()}); INSERT INTO data VALUES ${rows.join()};`;
}

const queryOf = (model) => exportTree({ model, format: 'sql' }).text;

function expectSame(trials, found) {
  trials.forEach(({ answers, steps }, at) =>
    expect(found[at], JSON.stringify(steps)).toEqual(answers),
  );
}

test('the trials tell values apart', async () => {
  const leaves = (await trialsOnce()).map(({ answers }) => new Set(answers).size);
  expect(Math.min(...leaves.slice(0, BY_HAND.length))).toBeGreaterThan(1);
  expect(leaves.filter((count) => count > 2).length).toBeGreaterThan(40);
}, 60_000);

test.for(hasPython ? ['javascript', 'python'] : ['javascript'])(
  '%s prepares raw rows as the engine does',
  async (format) => {
    const trials = await trialsOnce();
    expectSame(
      trials,
      runPrograms(
        format,
        trials.map(({ model }) => model),
        trials.map(() => FRESH),
      ),
    );
  },
);

test.each([false, true])(
  'SQLite does, and adds only the prediction (columns of text: %s)',
  async (asText) => {
    const trials = await trialsOnce();
    const database = new Database(':memory:').exec(tableScript(asText));
    const results = trials.map(({ model }) => database.prepare(queryOf(model)).all());
    expectSame(
      trials,
      results.map((rows) => rows.map(({ prediction }) => prediction)),
    );
    expect(Object.keys(results[1][0])).toEqual([...NAMES, 'prediction']);
  },
);

test.skipIf(!postgresFolder)(
  'PostgreSQL does',
  async () => {
    const trials = await trialsOnce();
    const server = await startPostgres();
    onTestFinished(server.stop);
    const queries = trials.map(
      ({ model }) => `SELECT json_agg(prediction ORDER BY id) FROM (${queryOf(model)}) AS scored;`,
    );
    for (const asText of [false, true]) {
      const output = server.query([tableScript(asText), ...queries, 'DROP TABLE data;'].join('\n'));
      expectSame(
        trials,
        output
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line)),
      );
    }
  },
  60_000,
);

test('SQL gives no answer where a formula would misread a cell', async () => {
  const [, { model }] = await trialsOnce();
  const database = new Database(':memory:').exec(
    `CREATE TABLE data (a text); INSERT INTO data VALUES ('1,234')`,
  );
  expect(database.prepare(queryOf(model)).get().prediction).toBeNull();
});

test('SQL names a step that it cannot repeat', async () => {
  const path = join(temporaryFolder(), 'raw.csv');
  writeFileSync(path, 'a,y\n1,no\n2,no\n3,yes\ninf,yes\n');
  const file = { path, reading: {}, steps: [derive('a > 2', 'big')] };
  const { model } = (
    await trainModel(file, { target: 'y', feature: ['big'], prune: 'none', minLeaf: 1 })
  ).trained;
  expect(() => queryOf(model)).toThrow(/“big”.*∞/);
  expect(runPrograms('javascript', [model], [[{ a: 'inf' }, { a: 1 }]])).toEqual([['yes', 'no']]);
});
