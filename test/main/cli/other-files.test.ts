import { gzipSync } from 'node:zlib';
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

const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

test('a model knows the rows that it grew from, however they are saved again', () => {
  const [header, ...rows] = TRAINING.trim().split('\n');
  const again = [header, ...rows.toReversed()].map((line) =>
    line.split(',').toReversed().join(';'),
  );
  const cli = commandLine({
    't.csv': TRAINING,
    'again.csv.gz': gzipSync(again.join('\r\n')),
    // The same values in each column, but two rows have swapped their answers.
    'other.csv': TRAINING.replace('01,red,a\n01,blue,b', '01,red,b\n01,blue,a'),
  });
  expect(codesOf(cli.json(`${GROW} --test t.csv --out m.json`))).toContain('training-file');
  const { stdout, stderr } = cli.run('evaluate m.json again.csv.gz --report r.md');
  expect(stdout).toContain('7 rows of again.csv.gz (the training file)');
  expect(stderr).toContain('again.csv.gz holds the rows that the tree grew from');
  expect(cli.read('r.md')).toContain('is scored here on the rows that it grew from');
  expect(codesOf(cli.json('evaluate m.json other.csv'))).not.toContain('training-file');
});

test.each([
  ['a,no\nb,yes\n', 'a,no\na,yes\na,yes\na,yes\n', /x is a,no,4,0\.25,.*x is b,yes,0,,/s],
  ['a,1.5\nb,9.5\n', 'b,10.5\nb,2.5\n', /x is b,9\.5,2,5,.*x is a,1\.5,0,,/s],
])('a report on a test file counts each rule on that file', (training, scored, rules) => {
  const cli = commandLine({ 't.csv': `x,y\n${training.repeat(10)}`, 'u.csv': `x,y\n${scored}` });
  cli.run(
    `${GROW} --test u.csv --out m.json --report train.csv${training.includes('.') ? ' --task regression' : ''}`,
  );
  cli.run('evaluate m.json u.csv --report evaluate.csv');
  for (const name of ['train.csv', 'evaluate.csv']) {
    expect(cli.read(name)).toMatch(/counted on \d rows of u\.csv/);
    expect(cli.read(name)).toMatch(rules);
  }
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

test('the intervals of a test file respect the groups', () => {
  const cli = commandLine({
    't.csv': 'site,x,y\np,1,a\nq,2,a\nr,8,b\ns,9,b\n',
    'u.csv': `site,x,y\n${'t,1,a\nu,9,a\nv,9,b\n'.repeat(20)}`,
  });
  const { classes } = cli.json(`${GROW} --test u.csv --group site`).validation;
  expect(classes.map(({ designEffect }) => designEffect)).toEqual([20, 20]);
});
