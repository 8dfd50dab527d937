import { existsSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { HANDED_OVER, INPUT_COPY_SWITCH, newInputCopy } from '#main/ingest/input-copy.ts';
import { ImportDriver } from './drivers/import.ts';
import { callMain } from './support/bridge.ts';
import { expect, test } from './support/fixture.ts';

const TABLE = 'colour,size\nred,1\nblue,2\nred,3\n';

async function expectDatasets(app, fileNames) {
  const names = async () => (await callMain(app, 'datasets.list')).value.map(({ name }) => name);
  await expect.poll(names).toEqual(fileNames.map((name) => expect.stringContaining(name)));
}

test('the workspace is a file in the data folder', ({ app }) => {
  expect(existsSync(join(app.folder, 'data/workspace.coppice'))).toBe(true);
});

test('a file named at launch is opened, once', async ({ app }) => {
  await app.restart(app.writeFile('at launch.csv', TABLE));
  await new ImportDriver(app).accept();
  await expectDatasets(app, ['at launch']);
  await app.restart();
  await expectDatasets(app, ['at launch']);
});

test('a second launch hands its file to the running window and ends', async ({ app }) => {
  expect(await app.launchAgain(app.writeFile('second.csv', TABLE))).toBe(0);
  await new ImportDriver(app).accept();
  await expectDatasets(app, ['second']);
});

test('the File menu opens a table', async ({ app }) => {
  await new ImportDriver(app).open(app.writeFile('picked.csv', TABLE));
  await expectDatasets(app, ['picked']);
});

test('a copy of standard input that was handed over is removed when the app quits', async ({
  app,
}) => {
  const copy = newInputCopy();
  writeFileSync(copy, TABLE);
  expect(await app.launchAgain(`--${INPUT_COPY_SWITCH}=${copy}`, copy)).toBe(HANDED_OVER);
  await new ImportDriver(app).accept();
  await expectDatasets(app, ['input']);
  await app.restart();
  expect(existsSync(dirname(copy))).toBe(false);
});
