import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdit } from '#main/engine/editing/apply-edit.ts';
import { cutBack, growUnpruned } from '#main/engine/inspection/unpruned.ts';
import { bestThreshold } from '#main/engine/metrics/curves.ts';
import { scoreColumns, scoreMatrix } from '#main/engine/metrics/score-columns.ts';
import { predictTable } from '#main/engine/model/predict.ts';
import { train } from '#main/engine/train.ts';
import { prepareExperiment } from '#main/engine/validation/experiment.ts';
import { readModel, writeModel } from '#main/export/model-file.ts';
import { stopsOf } from '#renderer/tabs/evaluation/curves/stops.ts';
import { contextOf, grow, tableOf, times } from '../support/tables.ts';

const given = (share) => ({ kind: 'given', share });
const rank = (y, s, positive = 'yes') =>
  scoreColumns(tableOf({ y, p: y, s }), { actual: 'y', predicted: 'p', score: 's', positive });

/** The share of “yes” rises with x, by tenths, from none to 0.4. */
const x = times(500, (row) => row % 5);
const RISING = { x, y: x.map((value, row) => (Math.floor(row / 5) % 10 < value ? 'yes' : 'no')) };
const answers = (model, values = [0, 1, 2, 3, 4]) =>
  predictTable(model, tableOf({ x: values })).answers.join(' ');

describe('curves', () => {
  test('the areas follow their definitions, ties included', () => {
    const row = fc.tuple(fc.boolean(), fc.integer({ min: -3, max: 3 }));
    fc.assert(
      fc.property(fc.array(row), (more) => {
        const rows = [[true, 0], [false, 1], ...more];
        const [ups, downs] = [true, false].map((is) =>
          rows.filter((r) => r[0] === is).map((r) => r[1]),
        );
        const mean = (values) => values.reduce((a, b) => a + b) / values.length;
        const { curves } = rank(
          rows.map((r) => (r[0] ? 'yes' : 'no')),
          rows.map((r) => r[1]),
        ).evaluation;
        const wins = ups.flatMap((up) => downs.map((down) => (Math.sign(up - down) + 1) / 2));
        const precisions = ups.map((up) => mean(rows.filter((r) => r[1] >= up).map((r) => +r[0])));
        expect(curves.rocArea).toBeCloseTo(mean(wins), 12);
        expect(curves.averagePrecision).toBeCloseTo(mean(precisions), 12);
      }),
      { seed: 1 },
    );
  });

  test('few points are kept of many scores, yet every stop of the slider is exact', () => {
    const s = times(5000, (row) => ((row * 37) % 5000) / 5000);
    const y = s.map((score, row) => ((row % 11) / 11 < score ? 'yes' : 'no'));
    const { curves } = rank(y, s).evaluation;
    expect(curves.points.length).toBeLessThan(310);
    expect(stopsOf(curves).length).toBeGreaterThan(50);
    for (const { threshold, tp, fp } of stopsOf(curves)) {
      const taken = y.filter((_, row) => s[row] >= threshold);
      expect([tp, tp + fp]).toEqual([
        taken.filter((label) => label === 'yes').length,
        taken.length,
      ]);
    }
    expect(curves.calibration.map(({ rows }) => rows)).toEqual(times(10, () => 500));
  });

  test('missing and reversed scores are named, and an unknown class is refused', () => {
    const y = ['yes', 'no', 'no', 'yes'];
    const codes = rank(y, [0.1, 0.9, 0.8, null]).warnings.map(({ code }) => code);
    expect(codes).toEqual(expect.arrayContaining(['scores-missing', 'scores-reversed']));
    expect(() => rank(y, [1, 2, 3, 4], 'maybe')).toThrow(/no class|no-such-positive/);
  });
});

describe('a threshold', () => {
  test('makes positive a share that is at least as large, in a saved model too', async () => {
    const { model } = await grow(RISING, { threshold: given(0.3) });
    expect(answers(readModel(writeModel(model), 'model'))).toBe('no no no yes yes');
  });

  test('leaves the other rows to the heaviest other class', async () => {
    const cells = { x: [1, 1, 1, 1, 1, 1], y: ['a', 'a', 'a', 'b', 'c', 'c'] };
    const { model } = await grow(cells, { positive: 'a', threshold: given(0.6) });
    expect(answers(model, [1])).toBe('c');
  });

  test('holds for a row that C4.5 shares among branches', async () => {
    const cells = { x: times(40, (row) => row), y: times(40, (row) => (row < 10 ? 'yes' : 'no')) };
    const at = async (share) =>
      (await grow(cells, { algorithm: 'c45', threshold: given(share) })).model;
    expect([answers(await at(0.25), [null]), answers(await at(0.26), [null])]).toEqual([
      'yes',
      'no',
    ]);
  });

  test('scores as the slider showed, is said to be picked by eye, and outlasts cutting back', async () => {
    const settings = { target: 'y', prune: 0.002, threshold: { kind: 'by-eye', share: 0.25 } };
    const trained = await train(tableOf(RISING), settings, contextOf());
    const { curves, metrics } = trained.validation;
    const { tp, fp } = metrics.classes[1];
    expect(stopsOf(curves)[25]).toMatchObject({ tp, fp });
    expect(trained.warnings.map(({ code }) => code)).toContain('threshold-by-eye');
    const cut = cutBack(await growUnpruned(tableOf(RISING), settings, contextOf()), settings);
    expect([cut.model, cut.validation]).toEqual([trained.model, trained.validation]);
  });

  test('outlasts an edit', async () => {
    const settings = {
      target: 'y',
      prune: 'none',
      validation: { kind: 'none' },
      threshold: given(0.2),
    };
    const { model } = await train(tableOf(RISING), settings, contextOf());
    const experiment = await prepareExperiment(tableOf(RISING), settings, contextOf());
    const request = { experiment, model, locked: [], node: 0, edit: { kind: 'prune' } };
    expect(answers((await applyEdit(request, contextOf())).model, [0])).toBe('yes');
  });

  test('is chosen with no regard to the rows that score it', async () => {
    const settings = {
      target: 'y',
      prune: 'none',
      validation: { kind: 'holdout', share: 0.3 },
      threshold: { kind: 'best-f1' },
    };
    const { scheme } = await prepareExperiment(tableOf(RISING), settings, contextOf());
    const held = new Set(scheme.folds[0].scored);
    const spoilt = { ...RISING, x: x.map((value, row) => (held.has(row) ? 4 - value : value)) };
    const [plain, other] = await Promise.all(
      [RISING, spoilt].map((cells) => train(tableOf(cells), settings, contextOf())),
    );
    expect(other.model.tree.decision.threshold).toEqual(plain.model.tree.decision.threshold);
    expect(other.validation.curves.rocArea).toBeLessThan(plain.validation.curves.rocArea);
  });

  test('lies midway between the scores on either side of the best point', () => {
    const points = [
      { threshold: 0.8, tp: 4, fp: 1 },
      { threshold: 0.4, tp: 8, fp: 7 },
      { threshold: 0.1, tp: 10, fp: 25 },
    ];
    const byCost = (falsePositive, falseNegative) =>
      bestThreshold(points, { kind: 'lowest-cost', falsePositive, falseNegative });
    expect(bestThreshold(points, { kind: 'best-f1' })).toBe(0.25);
    expect([byCost(10, 1), byCost(1, 1), byCost(1, 10)]).toEqual([0.9, (0.8 + 0.4) / 2, 0.05]);
  });
});

test('a typed matrix is scored, unless two classes share a name', () => {
  const confusion = [
    [8, 2],
    [4, 6],
  ];
  expect(scoreMatrix({ labels: ['a', 'b'], confusion }).evaluation.metrics.classes[0].f1).toBe(
    16 / 22,
  );
  expect(() => scoreMatrix({ labels: ['a', 'a '], confusion })).toThrow(/same name|matrix-labels/);
});
