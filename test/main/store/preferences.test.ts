import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Preferences } from '#main/store/preferences.ts';
import { temporaryFolder } from '../../support/temporary-folder.ts';

function fileOf(text) {
  const path = join(temporaryFolder(), 'preferences.json');
  writeFileSync(path, text);
  return path;
}

test.each(['', '{"recent', '[]', '{"recentWorkspaces": [3]}'])(
  '%j means the defaults',
  async (text) => {
    expect((await Preferences.read(fileOf(text))).values.recentWorkspaces).toEqual([]);
  },
);

test('the last change is saved, beside what a newer Coppice wrote', async () => {
  const path = fileOf('{"later": 1}');
  const preferences = await Preferences.read(path);
  await Promise.all(['a', 'b'].map((name) => preferences.change({ recentWorkspaces: [name] })));
  expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({
    later: 1,
    recentWorkspaces: ['b'],
  });
});
