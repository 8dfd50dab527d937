import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WorkspaceKeeper } from '#main/services/workspace-keeper.ts';
import { Preferences } from '#main/store/preferences.ts';
import { temporaryFolder } from '../../../support/temporary-folder.ts';
import { numbers, problem } from '../../store/fixtures.ts';

const atOnce = async (swap) => swap();

async function launch(folder) {
  const keeper = new WorkspaceKeeper(folder, await Preferences.read(join(folder, 'p.json')));
  onTestFinished(() => keeper.close());
  await keeper.start();
  return keeper;
}

test('a last workspace that has gone is named, and no empty one takes its place', async () => {
  const folder = temporaryFolder();
  const path = join(folder, 'churn.coppice');
  const first = await launch(folder);
  await first.create(path, atOnce);
  first.close();
  rmSync(path);

  const keeper = await launch(folder);
  expect(keeper.state).toMatchObject({ name: 'churn', problem: { code: 'workspace-missing' } });
  expect(existsSync(path)).toBe(false);
  await keeper.open(keeper.recent[1], atOnce);
  expect(keeper.state).toEqual({ name: 'My workspace', problem: null });
});

test('neither a new workspace nor a copy can replace the open one', async () => {
  const keeper = await launch(temporaryFolder());
  await keeper.workspace.datasets.add(numbers(3));
  await expect(keeper.create(keeper.path, atOnce)).rejects.toThrow(problem('workspace-exists'));
  await expect(keeper.saveCopy(keeper.path)).rejects.toThrow(problem('workspace-is-open'));
  expect(keeper.workspace.datasets.list()).toHaveLength(1);
});
