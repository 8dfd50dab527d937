import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from './support/temporary-folder.ts';

/** A file, what it imports, and whether it may. */
const IMPORTS = [
  ['main/cli/a.ts', '#main/core/index.ts', true],
  ['main/cli/b.ts', '#main/shell/app.ts', false],
  ['main/cli/c.ts', '#main/store/database.ts', false],
  ['main/core/a.ts', '../services/context.ts', false],
  ['main/core/b.ts', 'better-sqlite3', false],
  ['main/store/a.ts', 'better-sqlite3', true],
  ['main/services/a.ts', 'electron', false],
  ['main/shell/a.ts', 'electron', true],
  ['main/ingest/a.ts', '#main/export/model-file.ts', false],
  ['main/engine/data/a.ts', 'node:fs', false],
  ['main/engine/data/b.ts', '../model/router.ts', false],
  ['main/engine/validation/a.ts', '../learners/index.ts', false],
  ['main/engine/learners/c45/a.ts', '../../validation/fit.ts', true],
  ['main/engine/unplaced/a.ts', '../data/table.ts', false],
  ['shared/a.ts', '#main/engine/train.ts', false],
  ['shared/b.ts', 'zod', true],
  ['renderer/app/a.ts', '#main/core/index.ts', false],
  ['renderer/tabs/data/a.ts', '#renderer/tabs/tree/b.ts', false],
  ['renderer/tabs/data/b.ts', '#renderer/parts/b.ts', true],
  ['renderer/ui/a.ts', '#renderer/state/b.ts', false],
  ['shared/one.ts', './other.ts', false],
  ['shared/other.ts', './one.ts', false],
] as const;

test('the linter refuses an import that runs the wrong way or in a circle, and no other', () => {
  const root = temporaryFolder();
  const { overrides, jsPlugins, rules } = JSON.parse(readFileSync('.oxlintrc.json', 'utf8'));
  const config = {
    plugins: ['import'],
    jsPlugins: jsPlugins.map((path) => resolve(path)),
    overrides: overrides.filter((override) => override.rules['coppice/import-order']),
    rules: { 'import/no-cycle': rules['import/no-cycle'] },
  };
  writeFileSync(join(root, '.oxlintrc.json'), JSON.stringify(config));
  for (const [file, source] of IMPORTS) {
    mkdirSync(join(root, dirname(file)), { recursive: true });
    writeFileSync(
      join(root, file),
      `import type { Thing } from '${source}';\nexport type Own = Thing;\n`,
    );
  }

  const linter = [resolve('node_modules/oxlint/bin/oxlint'), '--format', 'unix'];
  // The linter's plugins need plain Node, and these tests run on Electron's.
  const { stdout } = spawnSync('node', linter, { cwd: root, encoding: 'utf8' });
  expect(IMPORTS.filter(([file]) => stdout.includes(`${file}:`))).toEqual(
    IMPORTS.filter(([, , isAllowed]) => !isAllowed),
  );
});
