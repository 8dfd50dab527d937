import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const BELOW_JOBS = ['main/ingest', 'main/export', 'main/engine', 'shared'];
const MAY_IMPORT = {
  'main/shell': ['main/services', 'main/jobs', 'main/store', ...BELOW_JOBS, 'electron', 'node:fs'],
  'main/cli': ['main/services', 'main/jobs', ...BELOW_JOBS, 'node:fs'],
  'main/services': ['main/jobs', 'main/store', ...BELOW_JOBS, 'node:fs'],
  'main/jobs': [...BELOW_JOBS, 'node:fs'],
  'main/store': [...BELOW_JOBS, 'better-sqlite3', 'node:fs'],
  'main/ingest': [...BELOW_JOBS, 'node:fs'],
  'main/export': [...BELOW_JOBS, 'node:fs'],
  'main/engine': ['shared'],
  shared: [],
  renderer: ['shared'],
};

/** Every import of another layer, by its alias and by its path, and of what only some may use. */
const imports = Object.entries<string[]>(MAY_IMPORT).flatMap(([layer, allowed]) => {
  const folder = `${layer}/some/feature`;
  const ofLayers = Object.keys(MAY_IMPORT)
    .filter((other) => other !== layer)
    .flatMap((other) =>
      [`#${other}`, posix.relative(folder, other)].map((path) => [other, `${path}/file.ts`]),
    );
  const ofPackages = ['electron', 'better-sqlite3', 'node:fs'].map((name) => [name, name]);
  return [...ofLayers, ...ofPackages].map(([what, source]) => ({
    folder,
    source,
    isAllowed: allowed.includes(what),
  }));
});

test('the linter refuses every import that runs the wrong way, and no other', () => {
  const root = mkdtempSync(join(tmpdir(), 'coppice-layers-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const { overrides } = JSON.parse(readFileSync('.oxlintrc.json', 'utf8'));
  writeFileSync(join(root, '.oxlintrc.json'), JSON.stringify({ overrides }));
  imports.forEach(({ folder, source }, at) => {
    mkdirSync(join(root, folder), { recursive: true });
    writeFileSync(join(root, folder, `${at}.ts`), `export { thing } from '${source}';\n`);
  });

  const linter = [resolve('node_modules/oxlint/bin/oxlint'), '--format', 'unix'];
  const { stdout } = spawnSync(process.execPath, linter, { cwd: root, encoding: 'utf8' });
  const refused = imports.filter(({ folder }, at) => stdout.includes(`${folder}/${at}.ts:`));
  expect(refused).toEqual(imports.filter(({ isAllowed }) => !isAllowed));
});
