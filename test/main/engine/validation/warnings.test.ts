import { describe, expect, test } from 'vitest';
import { shuffledPositions } from '#main/engine/data/random.ts';
import { repeatedAcrossTables } from '#main/engine/validation/repeated-rows.ts';
import { grow, pickRows, tableOf, times } from '../support/tables.ts';

const ROWS = 200;
const FOLDS = { validation: { kind: 'folds', folds: 5 } };
const noise = (seed) => [...shuffledPositions(ROWS, seed)];
const y = times(ROWS, (row) => (row % 4 ? 'stays' : 'leaves'));

async function warning(code, cells, settings) {
  const { warnings } = await grow(cells, settings);
  return warnings.find((each) => each.code === code)?.params;
}

describe('leakage', () => {
  async function named(cells) {
    const { warnings } = await grow(cells);
    return warnings.filter(({ code }) => code === 'leakage').map(({ params }) => params.column);
  }

  test('names a column that is filled in for one class, even with exceptions', async () => {
    const refund = noise(2).map((value, row) => (row % 4 && row > 4 ? null : value));
    expect(await warning('leakage', { p: noise(1), refund, y })).toEqual({
      column: 'refund',
      target: 'y',
      byMissing: true,
    });
  });

  test('names a copy of many classes, and an amount in other units', async () => {
    const code = times(ROWS, (row) => row % 8);
    expect(
      await warning('leakage', { p: noise(1), code, y: code.map((each) => `k${each}`) }),
    ).toMatchObject({ column: 'code', byMissing: false });
    const cents = noise(2);
    expect(
      await warning('leakage', { p: noise(1), cents, y: cents.map((each) => each / 100) }),
    ).toMatchObject({ column: 'cents' });
  });

  test('names every such column, though the tree needs only one', async () => {
    const late = noise(2).map((value, row) => value / 1e6 + (row % 4 === 0 ? 1e6 : 0));
    const cells = { copy: y, p: noise(1), late, y };
    expect(await named(cells)).toEqual(['copy', 'late']);
  });

  test('takes no comfort from rows that are sorted by the target', async () => {
    const coarse = times(ROWS, (row) => row % 70);
    expect(await named({ coarse, y: y.toSorted() })).toEqual([]);
  });

  test('is silent on a strong column, a memorised one, and a small table', async () => {
    const strong = times(ROWS, (row) => +(row % 4 === 0 || row % 25 === 0));
    expect(await warning('leakage', { strong, y })).toBeUndefined();
    expect(await warning('leakage', { p: noise(1), y })).toBeUndefined();
    expect(await warning('leakage', pickRows({ copy: y, y }, times(40, Number)))).toBeUndefined();
  });
});

describe('repeated rows', () => {
  const cells = {
    p: noise(1),
    q: noise(2),
    r: noise(3).map((each) => (each % 9 ? `k${each}` : null)),
    y,
  };

  test('are counted where a copy lies on the other side of a fold', async () => {
    const doubled = pickRows(
      cells,
      times(2 * ROWS, (row) => row % ROWS),
    );
    const { count, unseen } = await warning('repeated-rows', doubled, FOLDS);
    expect(unseen).toBe(400);
    expect(count).toBeGreaterThan(280);
    expect(count).toBeLessThan(360);
    expect(await warning('repeated-rows', cells, FOLDS)).toBeUndefined();
  });

  test('are no news where the columns have few values', async () => {
    const coarse = { p: noise(1).map((each) => each % 3), q: noise(2).map((each) => each % 4), y };
    expect(await warning('repeated-rows', coarse, FOLDS)).toBeUndefined();
  });

  test('are found across two tables whose levels are coded differently', () => {
    const training = tableOf(pickRows(cells, times(150, Number)));
    const unseen = tableOf(
      pickRows(
        cells,
        times(80, (row) => 199 - row),
      ),
    );
    expect(repeatedAcrossTables(training, unseen, Object.keys(cells))).toEqual([
      { code: 'repeated-rows', params: { count: 30, unseen: 80 } },
    ]);
  });
});

test('a tree of noise has a wide gap, and is no better than the baseline', async () => {
  const { warnings, validation } = await grow({ p: noise(1), q: noise(2), y }, FOLDS);
  expect(warnings.map(({ code }) => code)).toEqual(['wide-gap', 'no-better', 'imbalance']);
  expect(validation.folds.map(({ rows }) => rows)).toEqual([40, 40, 40, 40, 40]);
});

test('a sound tree draws no warning, and a class of six rows draws one', async () => {
  const [p, q] = [noise(1).map((each) => each % 2), noise(2).map((each) => each % 2)];
  const labels = p.map((each, row) => `k${each}${q[row]}`);
  const sound = await grow({ p, q, y: labels }, FOLDS);
  expect(sound.warnings).toEqual([]);
  expect(sound.validation.folds.map(({ score }) => score)).toEqual([1, 1, 1, 1, 1]);
  expect(await warning('few-to-score', { p, q, y: labels.fill('odd', 0, 6) }, FOLDS)).toEqual({
    labels: ['odd'],
    under: 10,
  });
});
