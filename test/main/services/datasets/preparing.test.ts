import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { preparationOf } from '#shared/model/dataset.ts';
import { setUp } from '../support/session.ts';

const RATIO = { kind: 'derive', name: 'rate', formula: 'spend / visits' };
const RENAME = { kind: 'rename', column: 'leaves', name: 'status' };
const RECODE = {
  kind: 'recode',
  column: 'status',
  groups: [
    { name: 'Left', values: ['yes'] },
    { name: 'Stayed', values: ['no'] },
  ],
};
const STEPS = [RATIO, RENAME, RECODE];

async function prepared(steps = STEPS) {
  const session = await setUp({}, null);
  const { call } = session;
  const id = session.tree.datasetId;
  const prepare = (next) => call('datasets.prepare', { id, steps: next });
  const span = { id, firstRow: 0, rowCount: 50, firstColumn: 0, columnCount: 10 };
  const page = (more) => call('datasets.page', { ...span, ...more });
  const grow = async (settings) =>
    (session.tree = await call('trees.grow', { datasetId: id, settings }));
  const raw = await page();
  return Object.assign(session, { id, prepare, page, grow, raw, dataset: await prepare(steps) });
}

const namesOf = ({ columns }) => columns.map(({ name }) => name);
const refusal = (code, params = {}) => ({ problem: { code, params } });

test('steps outlast a restart, and leave the imported rows as they were', async () => {
  const { id, call, restart, page, prepare, raw } = await prepared();
  await restart();
  expect(namesOf(await call('datasets.get', { id })).slice(4)).toEqual(['status', 'rate']);
  expect(await page()).toEqual(
    raw.map(([age, plan, visits, spend, leaves]) => [
      age,
      plan,
      visits,
      spend,
      leaves === 'yes' ? 'Left' : 'Stayed',
      visits === 0 ? null : spend / visits,
    ]),
  );
  await prepare([]);
  expect(await page()).toEqual(raw);
});

test('adding a step computes that step alone, and undoing it computes nothing', async () => {
  const { context, prepare, page } = await prepared([RATIO, RENAME]);
  const [run, taken] = [context.run, []];
  context.run = (name, input) => {
    taken.push(input.step);
    return run(name, input);
  };
  await prepare(STEPS);
  await prepare([RATIO, RENAME]);
  await page();
  expect(taken).toEqual([RECODE]);
});

test('a tree keeps its steps, for its rows, edits, regrowth and reports', async () => {
  const session = await prepared();
  const { call, grow, prepare, page, change, edit, regrow, restart } = session;
  await grow({ target: 'status', features: ['age', 'rate'] });
  await change('edits.setAside', { validationShare: 0.25 });
  const { id: treeId, revision, settings, model } = session.tree;
  const selection = { kind: 'node', treeId, revision, node: 1, part: 'all' };
  const source = { selection, sort: { column: 'rate', descending: true } };
  const rows = () => page({ source, preparation: preparationOf(settings) });
  const before = await rows();
  const saved = await call('reports.save', { source: { treeId }, title: 'T', notes: '' });

  await prepare([{ ...RATIO, formula: 'age * 0' }]);
  await restart();
  expect(await rows()).toEqual(before);
  expect(await call('reports.rerun', saved)).toMatchObject({
    hasSameScores: true,
    hasSameTree: true,
  });
  expect((await regrow({ steps: [] })).model.tree).toEqual(model.tree);
  await edit(1, 'prune');
  expect(session.tree.model.target.labels).toEqual(['Left', 'Stayed']);
});

test('a tree that was grown before any step is not touched by them', async () => {
  const { tree, regrow } = await prepared();
  expect((await regrow({})).model).toEqual(tree.model);
});

test('a tree takes the steps that it needs to a raw file, and into its report', async () => {
  const unused = { kind: 'derive', name: 'unused', formula: 'age + 1' };
  const { call, grow, token, report } = await prepared([unused, ...STEPS]);
  const tree = await grow({ target: 'status', features: ['rate'] });
  const use = { predictor: { treeId: tree.id }, token, reading: {} };
  const { evaluation } = await call('predictions.score', use);
  expect(evaluation.metrics.confusion).toEqual(tree.training.metrics.confusion);
  expect((await report()).model.steps).toEqual(STEPS);
});

test('a report of two prepared columns is confirmed after their steps have gone', async () => {
  const guess = { kind: 'derive', name: 'guess', formula: 'if(age > 50, "yes", "no")' };
  const { id, call, prepare } = await prepared([guess]);
  const source = { datasetId: id, actual: 'leaves', predicted: 'guess' };
  const saved = await call('reports.save', { source, title: 'T', notes: '' });
  await prepare([]);
  expect((await call('reports.rerun', saved)).hasSameScores).toBe(true);
});

test('a column made from the target is left out, under whatever name the target takes', async () => {
  const leak = { kind: 'derive', name: 'leak', formula: 'leaves = "yes"' };
  const { grow, dataset } = await prepared([leak, RENAME]);
  expect(dataset.columns.at(-1).sources).toEqual(['status']);
  const { model } = await grow({ target: 'status' });
  expect(model.features.map(({ name }) => name)).toEqual(['age', 'plan', 'visits', 'spend']);
});

test('a change that would break a later step is refused, naming it', async () => {
  const { id, call, prepare } = await prepared();
  await expect(prepare([RATIO, RECODE])).rejects.toMatchObject(
    refusal('step-would-break', { number: 3, step: RECODE }),
  );
  const ofRatio = refusal('step-would-break', { number: 1, step: RATIO });
  await expect(
    call('datasets.retype', { id, column: 'visits', type: 'category' }),
  ).rejects.toMatchObject(ofRatio);
  await expect(
    call('datasets.reread', { datasetId: id, reading: { header: false } }),
  ).rejects.toMatchObject(ofRatio);
  await expect(prepare([...STEPS, RATIO])).rejects.toMatchObject(refusal('column-name-taken'));
  expect((await call('datasets.get', { id })).preparation).toEqual({ retyped: [], steps: STEPS });
  expect(await call('datasets.list', {})).toHaveLength(1);
});

test('a renamed column can change type, and steps go with a new reading', async () => {
  const steps = [{ kind: 'rename', column: 'age', name: 'years' }, RATIO];
  const { id, call } = await prepared(steps);
  const retyped = await call('datasets.retype', { id, column: 'years', type: 'category' });
  expect(retyped.columns[0]).toMatchObject({ name: 'years', type: 'category' });
  const again = await call('datasets.reread', { datasetId: id, reading: { missing: ['a'] } });
  expect(namesOf(again)).toEqual(['years', 'plan', 'visits', 'spend', 'leaves', 'rate']);
});

test('a formula is tried beside its inputs, with a row that gets no result', async () => {
  const { call, context, path } = await prepared([]);
  const file = join(dirname(path), 'codes.csv');
  writeFileSync(file, `a,b\n${'6,2\n'.repeat(9)}5,0\n`);
  const { id, preparation } = await call('datasets.import', {
    token: context.files.choose(file).token,
  });
  const trial = await call('datasets.tryFormula', { id, preparation, formula: 'a / b' });
  expect(trial).toMatchObject({ inputs: ['a', 'b'], result: { type: 'number', missing: 1 } });
  expect([trial.sample[0], trial.sample.at(-1)]).toEqual([
    { row: 0, cells: [6, 2, 3] },
    { row: 9, cells: [5, 0, null] },
  ]);
  await expect(
    call('datasets.tryFormula', { id, preparation, formula: 'a / cc' }),
  ).rejects.toMatchObject(refusal('formula-no-column', { at: 4, length: 2 }));
  expect(await call('rows.levels', { id, column: 'b', search: '' })).toEqual([
    { level: '0', rows: 1 },
    { level: '2', rows: 9 },
  ]);
});
