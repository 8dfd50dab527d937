import { expect, test } from 'vitest';
import { commandLine } from './run-cli.ts';

const SIZES = 'size,w,sold\nlow,1,no\nlow,1,no\nmid,5,yes\nhigh,0.5,no\n';
const GROW = 'train t.csv --target sold --prune none --validate none';

test('weights stand beside rows, and scores count rows', () => {
  const cli = commandLine({ 't.csv': SIZES });
  const { tree, training } = cli.json(`${GROW} --weight w`);
  expect(tree.nodes[0]).toMatchObject({ rows: 4, weight: 7.5, prediction: 'yes' });
  expect(training.rows).toBe(4);
  expect(cli.run(`${GROW} --weight w`).stdout).toContain(
    '100% by weight, 1 of 1 row  (1 row, weight 5)',
  );
});

test('the summary and the report name every setting', () => {
  const cli = commandLine({ 't.csv': SIZES });
  const limits = '--max-leaves 2 --min-split 3 --min-gain 0.01';
  const levels = '--order size=low,mid,high --pool-below 2';
  const { stdout } = cli.run(
    `${GROW} ${limits} ${levels} --class-weight balanced --weight w --report r.html`,
  );
  expect(stdout).toContain('at most 2 leaves · at least 3 rows to split · gain at least 0.01');
  expect(stdout).toMatch(/balanced classes and “w”.*\n.*low < mid < high\n.*fewer than 2 rows/);
  expect(cli.read('r.html')).toMatch(
    /low &lt; mid &lt; high.*fewer than 2 rows.*balanced classes.*Most leaves.*3 rows.*0\.01/s,
  );
});

test('a wrong limit, weight or order is refused', () => {
  const cli = commandLine({ 't.csv': SIZES });
  const wrong = [
    '--max-leaves 0',
    '--min-gain -1',
    '--weight size',
    '--order size',
    '--order size=low,low',
    '--order size=low,mid',
  ];
  for (const flag of wrong) expect([flag, cli.run(`${GROW} ${flag}`).status]).toEqual([flag, 2]);
});
