import { expect, test } from 'vitest';
import { isIdentifier } from '#main/engine/data/identifiers.ts';
import { shuffledPositions } from '#main/engine/data/random.ts';
import { train } from '#main/engine/train.ts';
import { memorySource } from '#main/ingest/byte-source.ts';
import { readSource } from '#main/ingest/read-table.ts';
import { randomOf } from '../support/random-tables.ts';
import { contextOf, tableOf, times } from '../support/tables.ts';

const judge = (name, cells) => isIdentifier(tableOf({ [name]: cells }).columns[0], cells.length);
const shuffled = [...shuffledPositions(600, 1)];

test.each([
  ['a counter after filtering', 'n', shuffled.slice(0, 200), true],
  ['a counter with a row entered twice', 'n', [...shuffled, 7, null], true],
  ['a sparse id', 'customerID', times(8, (row) => row * 9973), true],
  ['an id that returns', 'Patient ID', times(60, (row) => Math.floor(row / 1.5)), true],
  ['the index of stacked tables', 'Unnamed: 0', times(60, (row) => row % 20), true],
  ['a few shops', 'shop_id', times(60, (row) => row % 6), false],
  ['a musical key', 'key', times(60, (row) => row % 12), false],
  ['a name that only ends in id', 'amount paid', times(60, (row) => row * 9973), false],
  ['a short run', 'size', times(20, Number), false],
  ['fractions', 'id', times(60, (row) => row + 0.5), false],
])('%s', (_, name, cells, expected) => expect(judge(name, cells)).toBe(expected));

test('whole numbers drawn at random are never taken for a counter', () => {
  const random = randomOf(3);
  for (const rows of [50, 200, 2000]) {
    for (let span = 10; span < 1e8; span *= 1.5) {
      const cells = times(rows, () => Math.floor(random.next() * span));
      expect(judge('income', cells), `${rows} in ${span}`).toBe(false);
    }
  }
});

const PLAIN = { target: 'y', prune: 'none', validation: { kind: 'none' } };
const namesOf = ({ model }) => model.features.map(({ name }) => name);

test.each([
  [',x,y\n40,1,a\n7,2,b\n7,3,b\n', ['x']],
  ['"",x,y\nFiat,1,a\nVolvo,2,b\n', ['x']],
  [',x,y\n0.5,1,a\n1.5,2,b\n', ['column1', 'x']],
  ['column1,column2,y\n40,1,a\n7,2,b\n', ['column1', 'column2']],
])('the features of %j', async (text, expected) => {
  const { table } = await readSource(memorySource(Buffer.from(text)));
  expect(namesOf(await train(table, PLAIN, contextOf()))).toEqual(expected);
});

test('a column derived from the target is left out, unless it is asked for', async () => {
  const table = tableOf({ x: [1, 2, 4], twice: [2, 6, 8], y: [1, 3, 4] });
  table.columns[1].sources = ['y'];
  const trained = await train(table, PLAIN, contextOf());
  expect(namesOf(trained)).toEqual(['x']);
  expect(trained.warnings).toContainEqual({
    code: 'leakage',
    params: expect.objectContaining({ column: 'twice', derived: 'left-out' }),
  });
  const asked = await train(table, { ...PLAIN, features: ['twice'] }, contextOf());
  expect(namesOf(asked)).toEqual(['twice']);
  expect(asked.warnings.map(({ params }) => params.derived)).toContain('used');
});
