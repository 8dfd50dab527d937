import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { ensureElectron } from '#main/cli/runtime/electron.js';
import { callMain } from './support/bridge.ts';
import { expect, test } from './support/fixture.ts';

const SEED = Number(process.env.CRASH_SEED ?? 3);
const ROWS = 60_000;
const SETTINGS = { target: 'y', prune: 'none', maxDepth: 3 };

const digits = fc.sample(fc.noBias(fc.nat(999)), { seed: SEED, numRuns: 1009 });
const shares = digits.map((digit) => digit / 1000).values();

function tableText() {
  const lines = Array.from({ length: ROWS }, (_, row) => {
    const cells = [1, 2, 3, 5, 7, 11].map((step) => digits[(row * step) % digits.length]);
    return `${cells.join(',')},${cells[0] > cells[1] ? 'high' : 'low'}`;
  });
  return ['a,b,c,d,e,f,y', ...lines].join('\n');
}

async function ask(app, name, request?) {
  const outcome = await callMain(app, name, request);
  expect(outcome.problem).toBeUndefined();
  return outcome.value;
}

/** How to make each kind of thing, list their ids, and read back what every one must hold. */
const WORK = {
  import: {
    make: async (app) => {
      await app.answerOpenDialog(join(app.folder, 'table.csv'));
      return ask(app, 'datasets.import', { token: (await ask(app, 'app.chooseFile')).token });
    },
    list: (app) => ask(app, 'datasets.list'),
    read: (app, id) =>
      ask(app, 'datasets.page', {
        id,
        firstRow: ROWS - 5,
        rowCount: 5,
        firstColumn: 0,
        columnCount: 7,
      }),
  },
  training: {
    make: (app) => ask(app, 'trees.grow', { datasetId: 1, settings: SETTINGS }),
    list: (app) => ask(app, 'trees.list', { datasetId: 1 }),
    read: async (app, treeId) => (await ask(app, 'trees.get', { treeId })).model,
  },
  save: {
    make: (app) => ask(app, 'reports.save', { source: { treeId: 1 }, title: 'Kept', notes: '' }),
    list: (app) => ask(app, 'reports.list'),
    read: async (app, reportId) => (await ask(app, 'reports.get', { reportId })).evaluation,
  },
};

/** Repeats the work until the app dies, and returns how many times it was seen to finish. */
async function repeatUntilKilled(app, { make }, kill) {
  const exited = once(app.electron.process(), 'exit');
  let finished = 0;
  const repeat = async () => {
    for (;;) {
      await make(app);
      finished++;
    }
  };
  const [error] = await Promise.all([repeat().catch((error) => error), kill(app)]);
  expect(error.matcherResult).toBeUndefined();
  expect((await exited)[1]).toBe('SIGKILL');
  return finished;
}

const killWithin = (milliseconds) => async (app) => {
  await setTimeout(milliseconds * shares.next().value);
  app.electron.process().kill('SIGKILL');
};

/** Writing is too small a part of an import to be hit by chance. */
const killWhileWriting = (app) =>
  app.electron.evaluate(({ webContents }) => {
    webContents.getAllWebContents()[0].send = (_channel, _id, progress) => {
      if (progress?.phase === 'saving') process.kill(process.pid, 'SIGKILL');
    };
  });

function query(app, sql) {
  const script = `const [, path, sql] = process.argv;
    console.log(String(new (require('better-sqlite3'))(path).prepare(sql).pluck().get()))`;
  const path = join(app.folder, 'data/workspace.coppice');
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  return String(execFileSync(ensureElectron(), ['--eval', script, path, sql], { env })).trim();
}

test.skip(process.platform === 'win32', 'Windows has no SIGKILL');

test(`a killed app reopens with all that was finished, and nothing else (seed ${SEED})`, async ({
  app,
}) => {
  app.writeFile('table.csv', tableText());
  const known = new Map();
  const rounds = [];
  for (const work of Object.values(WORK)) {
    const began = performance.now();
    await work.make(app);
    rounds.push([work, killWithin(2 * (performance.now() - began))]);
    known.set(work, { count: 1, content: await work.read(app, 1) });
  }

  for (const [interrupted, kill] of [[WORK.import, killWhileWriting], ...rounds]) {
    known.get(interrupted).count += await repeatUntilKilled(app, interrupted, kill);
    await app.start();
    for (const [work, expected] of known) {
      const entries = await work.list(app);
      // The kill may fall between finishing and saying so.
      expect(work === interrupted ? [0, 1] : [0]).toContain(entries.length - expected.count);
      expected.count = entries.length;
      for (const { id } of entries) expect(await work.read(app, id)).toEqual(expected.content);
    }
  }

  await app.stop();
  expect(query(app, 'PRAGMA integrity_check')).toBe('ok');
  const stored = query(app, 'SELECT count(DISTINCT dataset_id) FROM chunks');
  expect(Number(stored)).toBe(known.get(WORK.import).count);
});
