import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ErrorLog } from '#main/store/error-log.ts';
import { temporaryFolder } from '../../support/temporary-folder.ts';

test('the log keeps the latest errors in two files of bounded size', () => {
  const folder = temporaryFolder();
  const log = new ErrorLog(folder);
  for (let count = 1; count <= 300; count++) log.add(`error ${count} ${'x'.repeat(20_000)}`);

  expect(readdirSync(folder).sort()).toEqual(['coppice.log', 'coppice.old.log']);
  for (const name of readdirSync(folder))
    expect(statSync(join(folder, name)).size).toBeLessThan(540_000);
  expect(readFileSync(log.path, 'utf8')).toContain('Z error 300 ');
});

test('a log that cannot be written raises nothing', () => {
  expect(() => new ErrorLog(join(temporaryFolder(), 'gone')).add('error')).not.toThrow();
});
