import { expect, test } from 'vitest';
import { times } from '../engine/support/tables.ts';
import { commandLine } from './run-cli.ts';

const rows = times(40, (row) => `${row % 4},${row % 3},${row % 4 < 2 ? 'low' : 'high'}\n`);

test('train prints the pruning path and the importance of columns when asked', () => {
  const { run, json } = commandLine({ 'a.csv': `x,other,y\n${rows.join('')}` });
  const words = 'train a.csv --target y --pruning-path --importance';
  const { pruningPath, importance } = json(words);
  expect(pruningPath.steps).toMatchObject([
    { leaves: 1 },
    { leaves: 2, score: 1, standardError: 0 },
  ]);
  expect(importance.columns).toMatchObject([
    { column: 'x', impurity: 1 },
    { column: 'other', impurity: 0 },
  ]);
  const { stdout } = run(`${words} --validate none`);
  expect(stdout).toMatch(/1\.000 +0\.000 +best, this tree/);
  expect(stdout).toContain('needs unseen rows');
});
