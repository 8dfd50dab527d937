import { describe, expect, test } from 'vitest';
import * as library from '#main/core/library/index.ts';
import { reportFromJson } from '#main/export/report-json.ts';
import { times } from '../engine/support/tables.ts';
import { commandLine } from './run-cli.ts';

const rows = times(60, (row) => {
  const [debt, income] = [10 + ((row * 37) % 90), 20 + ((row * 53) % 170)];
  return [debt, income, `A1${1 + (row % 3)}`, +(debt / income > 0.6 || row % 3 === 0)].join(',');
});
const RAW = ['debt,net income,c1,y', ...rows].join('\n');
const STEPS = `--rename c1=Account --rename y=Status --recode Status:Stayed=0 --recode Status:Left=1 \
  --recode Account:overdrawn=A11 --derive 'load=debt / [net income]'`;
const TRAIN = `coppice train raw.csv --target Status ${STEPS} --prune none --min-leaf 1 --validate none`;

function withModel(files = {}) {
  const cli = commandLine({ 'raw.csv': RAW, ...files });
  expect(cli.shell(`${TRAIN} --derive unused=debt --ignore unused --out m.json`).status).toBe(0);
  const json = (line) => JSON.parse(cli.shell(`coppice ${line} --json`).stdout);
  return { ...cli, json };
}

describe('a model with steps', () => {
  test('keeps those that it needs, and scores a raw file that lacks the target', () => {
    const cli = withModel({ 'new.csv': 'c1,net income,debt\na11,100,1\nA12,100,1\nA12,10,90\n' });
    expect(JSON.parse(cli.read('m.json')).steps).toHaveLength(5);
    const lines = cli.run('predict m.json new.csv').stdout.trim().split('\n');
    expect(lines.map((line) => line.split(',', 4).join())).toEqual([
      'c1,net income,debt,prediction',
      'a11,100,1,Left',
      'A12,100,1,Stayed',
      'A12,10,90,Left',
    ]);
  });

  test('knows its training file, with or without the options of training', () => {
    const cli = withModel();
    for (const steps of ['', STEPS]) {
      const { accuracy, labels, warnings } = cli.json(`evaluate m.json raw.csv ${steps}`);
      expect([accuracy, labels]).toEqual([1, ['Left', 'Stayed']]);
      expect(warnings.map(({ code }) => code)).toContain('training-file');
    }
  });

  test('takes the steps that are given first, and lets a recoded value be absent', () => {
    const cli = withModel({
      'new.csv': 'code,income,cents,y\nred,100,100,yes\nA12,100,100,no\nA12,10,9000,yes\n',
    });
    const given = `new.csv --rename code=c1 --rename 'income=net income' --recode c1:A11=red,pink \
      --recode y:1=yes --recode y:0=no --derive 'debt=cents / 100'`;
    expect(cli.json(`predict m.json ${given}`).predictions).toEqual(['Left', 'Stayed', 'Left']);
    expect(cli.json(`evaluate m.json ${given}`).accuracy).toBe(1);
    expect(cli.shell(`coppice predict m.json ${given} --recode typo:a=b`).stderr).toMatch(
      /no column “typo”/,
    );
  });

  test('refuses a file that is prepared already, or works it out afresh', () => {
    const cli = withModel({
      'renamed.csv': 'debt,net income,Account,load\n1,100,overdrawn,0.01\n',
      'recoded.csv': 'debt,net income,c1,y,load\n1,100,overdrawn,Left,5\n1,100,A12,0,5\n',
    });
    expect(cli.run('predict m.json renamed.csv').stderr).toMatch(/lacks “c1”.*before any renaming/);
    expect(cli.run('evaluate m.json recoded.csv').stderr).toMatch(/“y” is prepared already/);
    expect(cli.json('predict m.json recoded.csv').predictions).toEqual(['Left', 'Stayed']);
  });

  test('refuses a prepared file in which a raw name holds other values', () => {
    const cli = commandLine({ 'raw.csv': RAW, 'new.csv': 'old,debt\n1,100\n' });
    cli.run(
      'train raw.csv --target y --rename debt=old --derive debt=old*100 --feature debt --prune none --out m.json',
    );
    expect(cli.run('predict m.json new.csv').stderr).toMatch(/“old” is prepared already/);
  });

  test('is refused where a step was changed in its file', () => {
    const changed = withModel().read('m.json').replace('debt / ', 'debt * ');
    const cli = commandLine({ 'raw.csv': RAW, 'm.json': changed });
    expect(cli.run('predict m.json raw.csv').stderr).toMatch(/changed since it was saved/);
  });
});

test('a test file is prepared by the model', () => {
  const cli = commandLine({ 'raw.csv': RAW, 'test.csv': 'debt,net income,c1,y\n1,100,A12,0\n' });
  expect(JSON.parse(cli.shell(`${TRAIN} --test test.csv --json`).stdout).validation.accuracy).toBe(
    1,
  );
});

test.each([
  ['--recode c1:x=A14', /no.*“A14”/],
  ['--recode c1=x', /COLUMN:NEW=VALUE/],
  ['--derive x=debt/incom', /“net income”\?\n {2}debt\/incom\n {7}\^{5}\n/],
])('train %s is refused', (words, message) => {
  const refused = commandLine({ 'raw.csv': RAW }).run(`train raw.csv --target y ${words}`);
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test('a report lists the steps, and its command repeats them in any order', () => {
  const cli = commandLine({ 'raw.csv': RAW });
  const more = `--rename 'debt="a=""b"""' --derive 'big=[a="b"] > 50' --recode 'big:"x, y"=true'`;
  const first = `${TRAIN.replace('debt /', '1 /')} ${more}`;
  expect(cli.shell(`${first} --report first.md && ${first} --report first.json`).status).toBe(0);
  expect(cli.read('first.md')).toMatch(
    /Step 1.*Renamed “c1” to “Account”[^]*Step 8.*Recoded “big”/,
  );
  const [, command] = /```sh\n(.*)\n```/s.exec(cli.read('first.md'));
  expect(cli.shell(`${command} --report again.json`).status).toBe(0);
  const [before, after] = ['first.json', 'again.json'].map((name) =>
    reportFromJson(cli.read(name)),
  );
  expect({ ...after, createdAt: before.createdAt }).toEqual(before);
});

test('the library prepares a table as it reads it', async () => {
  const people = times(40, (row) => ({ born: 1985 + row, adult: +(row < 22) }));
  const table = await library.readTable(people, {
    derive: ['age=2024 - born', 'unused=age * 2'],
    recode: ['adult:no=0', 'adult:yes=1'],
  });
  expect(table.columns.map(({ type }) => type)).toEqual(['number', 'category', 'number', 'number']);
  const { model } = await library.train(table, { target: 'adult', feature: 'age' });
  expect((await library.predict(model, [{ born: 1990 }, { born: 2020 }])).predictions).toEqual([
    'yes',
    'no',
  ]);
  expect((await library.evaluate(model, table)).accuracy).toBe(1);
});
