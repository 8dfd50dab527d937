import { expect, test } from 'vitest';
import { commandLine } from './run-cli.ts';

const TRAINING =
  'code,shade,y\n01,red,a\n01,blue,b\n02,red,c\n02,blue,c\nx,red,c\n01,red,a\n01,blue,b\n';
const GROW = 'train t.csv --target y --prune none';

test('a test file is matched by name, read with the tree’s types, and becomes the validation', () => {
  const cli = commandLine({ 't.csv': TRAINING, 'u.csv': 'y,shade,code\nA,red,01\nb,blue,02\n' });
  const trained = cli.json(`${GROW} --test u.csv`);
  expect(trained).toMatchObject({ training: { rows: 7 }, validation: { rows: 2, accuracy: 0.5 } });
  expect(trained.innerValidation).toBeUndefined();
  expect(cli.json(`${GROW} --test u.csv --validate cv:2`)).toMatchObject({
    validation: { rows: 2 },
    innerValidation: { rows: 7 },
  });
});

test.each([
  ['y,code\na,01\n', /u\.csv.*shade/],
  ['y,code,shade\na.,01,red\nb.,01,blue\n', /u\.csv.*a\./],
])('a test file that does not match is refused by name', (content, message) => {
  const cli = commandLine({ 't.csv': TRAINING, 'u.csv': content });
  const { status, stderr } = cli.run(`${GROW} --test u.csv --out m.json`);
  expect([status, cli.has('m.json')]).toEqual([2, false]);
  expect(stderr).toMatch(message);
});

test('unseen levels are counted over all batches, and a late fault leaves the earlier output', () => {
  const rows = `shade,code\n${'RED,01\ngreen,01\ngreen,99\n'.repeat(18_000)}`;
  const cli = commandLine({ 't.csv': TRAINING, 'new.csv': rows, 'bad.csv': `${rows}1,2,3\n` });
  cli.run(`${GROW} --validate none --out m.json`);
  const { stdout, stderr } = cli.run('predict m.json new.csv --out p.csv');
  expect(stdout).toContain('Wrote 54,000 rows to p.csv. 36,000 rows had a level');
  expect(stderr).toMatch(/“code” has levels that the tree never saw, in 18,000 rows/);
  const written = cli.read('p.csv');
  expect(written.split('\n')).toHaveLength(54_002);
  expect(written).toMatch(/\nRED,01,a,1,0,0,\d,code is 01 and shade is red\n/);

  expect(cli.run('predict m.json bad.csv')).toMatchObject({ status: 2, stdout: '' });
  expect(cli.run('predict m.json bad.csv --out p.csv').status).toBe(2);
  expect(cli.read('p.csv') === written).toBe(true);
});
