// Holds every learner to the trees and predictions that it gave when they were last reviewed.
// After a deliberate change, `npm test -- unit test/main/engine/pinned --update` pins them anew.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { predictTable } from '#main/engine/model/predict.ts';
import { train } from '#main/engine/train.ts';
import { modelToJson } from '#main/export/model-file.ts';
import { randomOf } from './support/random-tables.ts';
import { contextOf, tableOf, times } from './support/tables.ts';

function cellsOf(rows, seed, { gaps = 0, levels = 'abcdef' } = {}) {
  const { next } = randomOf(seed);
  const all = times(rows, () => {
    const [fine, coarse, level] = [
      next() * 10,
      Math.floor(next() * 6),
      Math.floor(next() * levels.length),
    ];
    const amount = fine + coarse * (level % 3) + 6 * next();
    const gap = (value) => (next() < gaps ? null : value);
    return {
      fine: gap(fine),
      coarse: gap(coarse),
      level: gap(levels[level]),
      many: gap(`m${Math.floor(next() * 20)}`),
      size: 1 + Math.floor(next() * 4) / 2,
      two: amount > 15 ? 'yes' : 'no',
      four: ['low', 'middle', 'high', 'top'][Math.min(3, Math.floor(amount / 6))],
      amount,
    };
  });
  return Object.fromEntries(Object.keys(all[0]).map((key) => [key, all.map((row) => row[key])]));
}

const TABLES = { whole: tableOf(cellsOf(400, 1)), gappy: tableOf(cellsOf(400, 2, { gaps: 0.15 })) };
const FRESH = tableOf(cellsOf(200, 3, { gaps: 0.1, levels: 'abcdefg' }));
const LEARNERS = {
  cart: [
    {},
    { prune: 'none' },
    { prune: 0.004, branching: 'multiway' },
    { prune: 'majority', mergeLeaves: true },
  ],
  id3: [{}, { branching: 'binary', minGain: 0.002 }],
  c45: [{}, { prune: 'none', branching: 'binary' }, { criterion: 'gini', prune: 0.004 }],
  search: [{ effort: 8, maxLeaves: 5 }],
};
const COMMON = [
  {},
  { maxLeaves: 6, minLeaf: 5, validation: { kind: 'folds', folds: 3 } },
  { maxDepth: 3, minSplit: 30, weight: 'size', poolBelow: 18 },
  {
    orders: [{ column: 'level', levels: [...'adbecf'] }],
    validation: { kind: 'holdout', share: 0.3 },
  },
];
const FOR_CLASSES = [
  { classWeight: 'balanced', criterion: 'gain-ratio' },
  { threshold: { kind: 'macro-f1' }, criterion: 'entropy', maxDepth: 4 },
];

async function digestOf(table, settings) {
  const features = ['fine', 'coarse', 'level', 'many'];
  const asked = { features, validation: { kind: 'none' }, ...settings };
  const { model, validation } = await train(table, asked, contextOf());
  const { nodes } = modelToJson(model);
  const { answers, probabilities, leaves } = predictTable(model, FRESH);
  const figures = nodes.map(({ rows, weight, impurity, prediction, classWeights, split, stop }) => [
    rows,
    weight,
    impurity,
    prediction,
    classWeights,
    split?.feature,
    split?.threshold,
    split?.levels,
    split?.missing,
    stop,
  ]);
  const scores = validation?.metrics.confusion ?? validation?.metrics.rmse;
  const text = JSON.stringify(
    [figures, answers, [...probabilities], [...leaves], scores],
    (_, value) => (typeof value === 'number' ? Math.round(value * 1e6 + 0.123) : value),
  );
  return `${nodes.length} nodes, ${createHash('sha256').update(text).digest('hex').slice(0, 8)}`;
}

test.each(Object.keys(LEARNERS))(
  '%s grows the pinned trees',
  async (algorithm) => {
    const lines = [];
    for (const target of algorithm === 'c45' ? ['two', 'four'] : ['two', 'four', 'amount']) {
      const options = target === 'amount' ? COMMON : [...COMMON, ...FOR_CLASSES];
      for (const [name, table] of Object.entries(TABLES))
        for (const [own, ofLearner] of LEARNERS[algorithm].entries())
          for (const [other, more] of options.entries()) {
            const digest = await digestOf(table, { algorithm, target, ...ofLearner, ...more });
            lines.push(`${name} ${target} ${own}.${other}: ${digest}\n`);
          }
    }
    await expect(lines.join('')).toMatchFileSnapshot(`pinned/${algorithm}.txt`);
  },
  120_000,
);
