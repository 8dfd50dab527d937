import { expect, test } from 'vitest';
import { train } from '#main/engine/train.ts';
import { readModel, writeModel } from '#main/export/model-file.ts';
import { en } from '#shared/i18n/en/index.ts';
import { conditionOf } from '#shared/tree/conditions.ts';
import { formatCondition } from '#shared/wording/conditions.ts';
import { readText } from '../ingest/read-text.ts';
import { contextOf, grow, times } from './support/tables.ts';

const conditionsOf = (model) =>
  times(model.tree.size - 1, (at) => formatCondition(en.terms, conditionOf(model, at + 1)));

test.each(['cart', 'id3', 'c45'])(
  '%s parts an infinity from every finite number',
  async (algorithm) => {
    // Few values are counted, and many are sorted.
    for (const distinct of [3, 200]) {
      for (const [infinity, conditions] of [
        [Infinity, ['x < ∞', 'x = ∞']],
        [-Infinity, ['x = −∞', 'x > −∞']],
      ]) {
        const x = times(400, (row) => (row < 100 ? infinity : row % distinct));
        const y = x.map((value) => (value === infinity ? 'far' : 'near'));
        const { model } = await grow({ x, y }, { algorithm, prune: 'none' });
        expect(conditionsOf(readModel(writeModel(model), 'm'))).toEqual(conditions);
      }
    }
  },
);

test('a regression refuses an infinite target, and names its row', async () => {
  await expect(grow({ x: [1, 2, 3], y: [0.5, Infinity, 2] })).rejects.toThrow(/infinite in row 2/);
});

test('a split on a time reads as a clock time, and a filter takes one', async () => {
  const { table } = await readText('at,y\n1:00,b\n9:00,a\n10:00,a\n26:30,b\n30:00,b\n');
  const where = [{ column: 'at', test: 'range', above: '2:00' }];
  const settings = { target: 'y', where, prune: 'none', validation: { kind: 'none' } };
  const { model } = await train(table, settings, contextOf());
  expect(conditionsOf(model)).toEqual(['at ≤ 18:15', 'at > 18:15']);
});
