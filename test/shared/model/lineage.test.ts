import { expect, test } from 'vitest';
import { followColumn, followSettings } from '#shared/model/lineage.ts';

const rename = (column, name) => ({ kind: 'rename', column, name });
const derive = (name, formula) => ({ kind: 'derive', name, formula });
const SWAP = [rename('a', 't'), rename('b', 'a'), rename('t', 'b')];

test.each([
  ['a', [], SWAP, 'b'],
  ['a', SWAP, [], 'b'],
  ['x', [rename('a', 'x')], [rename('a', 'y')], 'y'],
  ['r', [derive('r', 'a')], [derive('r', 'b'), rename('r', 's')], 's'],
  ['r', [derive('r', 'a')], [derive('s', 'a')], 's'],
  ['r', [derive('r', 'a')], [rename('a', 'r')], undefined],
  ['a', [], [rename('a', 'old'), derive('a', 'old + 1')], 'old'],
])('column %s under %j is, under %j, %s', (name, from, to, followed) => {
  expect(followColumn(name, from, to)).toBe(followed);
});

test('settings follow a rename, and lose what is gone or recoded', () => {
  const filter = (column) => ({ column, test: 'in', levels: ['x'] });
  const settings = {
    steps: [derive('r', 'a')],
    target: 'y',
    features: ['a', 'r'],
    where: [filter('a'), filter('b')],
    group: 'a',
  };
  const recode = { kind: 'recode', column: 'b', groups: [{ name: 'z', values: ['x'] }] };
  const steps = [rename('y', 'Y'), rename('a', 'A'), recode];
  expect(followSettings(settings, steps)).toEqual({
    steps,
    target: 'Y',
    features: ['A'],
    where: [filter('A')],
    group: 'A',
  });
  expect(followSettings({ ...settings, target: 'r' }, steps)).toBeUndefined();
});
