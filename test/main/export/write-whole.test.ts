import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeWhole } from '#main/export/write-whole.ts';
import { temporaryFolder } from '../../support/temporary-folder.ts';

test('text or bytes replace the file, and nothing else is left', async () => {
  const folder = temporaryFolder();
  const path = join(folder, 'out.txt');
  await writeWhole(path, '나무');
  expect(readFileSync(path, 'utf8')).toBe('나무');
  await writeWhole(path, Uint8Array.of(0, 65, 66, 0).subarray(1, 3));
  expect(readFileSync(path, 'utf8')).toBe('AB');
  expect(readdirSync(folder)).toEqual(['out.txt']);
});

test.each([
  ['write-no-folder', 'absent/out.txt'],
  ['write-is-folder', 'folder'],
  ['write-name-too-long', 'x'.repeat(300)],
])('%s names the file and leaves nothing behind', async (code, name) => {
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'folder'));
  const path = join(folder, name);
  await expect(writeWhole(path, 'text')).rejects.toMatchObject({
    problem: { code, params: { path } },
  });
  expect(readdirSync(folder)).toEqual(['folder']);
});

test.skipIf(process.platform === 'win32')('a write cut short leaves the earlier file', async () => {
  const folder = temporaryFolder();
  const path = join(folder, 'out.txt');
  await writeWhole(path, 'earlier');
  const script = `import { writeWhole } from '#main/export/write-whole.ts';
    await writeWhole(process.argv[1], 'x'.repeat(1e6));`;
  const node = [process.execPath, '--input-type=module', '--eval', script, path];
  const { stderr } = spawnSync('sh', ['-c', 'ulimit -f 8 && exec "$@"', 'sh', ...node]);
  expect(String(stderr)).toMatch(/out\.txt.*larger than/);
  expect(readFileSync(path, 'utf8')).toBe('earlier');
  expect(readdirSync(folder)).toEqual(['out.txt']);
});

test.skipIf(process.platform === 'win32')('a pipe is refused, and stays a pipe', async () => {
  const path = join(temporaryFolder(), 'pipe');
  spawnSync('mkfifo', [path]);
  await expect(writeWhole(path, 'rows')).rejects.toMatchObject({
    problem: { code: 'write-not-a-file' },
  });
  expect(statSync(path).isFIFO()).toBe(true);
});
