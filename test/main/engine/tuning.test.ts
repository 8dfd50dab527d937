import { expect, test } from 'vitest';
import { prepareBasis, settingsAsGrown } from '#main/engine/explore/basis.ts';
import { unseenAnswers } from '#main/engine/score/unseen-answers.ts';
import { choicesOf, settingsToRepeat } from '#shared/model/recipe.ts';
import { childrenOf, isLeaf, leafCount } from '#shared/tree/nodes.ts';
import { randomOf } from './support/random-tables.ts';
import { contextOf, grow, shapeOf, tableOf, times } from './support/tables.ts';

/** The rare class gathers where `a` is high, but is nowhere the majority. */
function rareTable(rows) {
  const { next } = randomOf(7);
  const [a, b] = times(2, () => times(rows, next));
  const chance = (row) => (a[row] > 0.9 ? 0.4 : b[row] > 0.7 ? 0.06 : 0.002);
  return { a, b, y: times(rows, (row) => (next() < chance(row) ? 'rare' : 'usual')) };
}

const cells = rareTable(3000);
const auto = (settings = {}, table = cells) => grow(table, { prune: 'auto', ...settings });

test('class weights are chosen where they find a rare class, and the recipe says so', async () => {
  const validation = { kind: 'auto' };
  const [tuned, plain] = [
    await auto({ validation }),
    await auto({ validation, classWeight: 'none' }),
  ];
  expect(tuned.model.recipe).toMatchObject({
    classWeight: 'halfway',
    chosen: ['criterion', 'classWeight'],
  });
  expect(plain.model.recipe).toMatchObject({ classWeight: 'none', chosen: ['criterion'] });
  expect(tuned.validation.metrics.macro.f1).toBeGreaterThan(
    plain.validation.metrics.macro.f1 + 0.02,
  );
  expect(tuned.training.metrics.rows).toBe(3000);
});

test('a small table keeps the textbook method', async () => {
  const { recipe } = (await auto({}, rareTable(99))).model;
  expect(recipe).toMatchObject({ criterion: 'gini', classWeight: 'none', chosen: [] });
});

test('merging leaves changes no answer, and a threshold turns it off', async () => {
  const settings = { criterion: 'entropy', classWeight: 'none' };
  const merged = await auto(settings);
  const kept = await auto({ ...settings, mergeLeaves: false });
  const { tree } = merged.model;
  expect(leafCount(tree)).toBeLessThan(leafCount(kept.model.tree));
  expect(merged.training.metrics.confusion).toEqual(kept.training.metrics.confusion);
  const twigs = times(tree.size, (node) => childrenOf(tree, node)).filter(
    (children) => children.length > 0 && children.every((child) => isLeaf(tree, child)),
  );
  for (const [first, second] of twigs)
    expect(tree.prediction[first]).not.toBe(tree.prediction[second]);
  const thresholded = await auto({ ...settings, threshold: { kind: 'given', share: 0.1 } });
  expect(leafCount(thresholded.model.tree)).toBe(leafCount(kept.model.tree));
});

test('what was chosen, given back as options, grows the same tree', async () => {
  const { model } = await auto({ mergeLeaves: false });
  const fixed = await grow(cells, { ...choicesOf(model.recipe), prune: model.recipe.alpha });
  expect(shapeOf(fixed.model)).toEqual(shapeOf(model));
});

test('a stored tree’s folds choose again, and so give the answers that were scored', async () => {
  const { model, settings, validation } = await auto({ validation: { kind: 'auto' } });
  const basis = await prepareBasis(tableOf(cells), settingsAsGrown(settings, model), contextOf());
  const { predicted } = await unseenAnswers({ basis, model }, contextOf());
  const { tp, fp } = validation.metrics.classes[0];
  expect(predicted.filter((answer) => answer === 0)).toHaveLength(tp + fp);
  expect(basis.plan.classWeight).toBe('halfway');
});

test('a tree of the first model version is repeated with nothing chosen or merged', async () => {
  const first = { criterion: 'gini', classWeight: 'none', mergeLeaves: false };
  const { model } = await auto(first);
  const { chosen: _chosen, mergesLeaves: _merges, ...recipe } = model.recipe;
  expect(settingsToRepeat({ target: 'y' }, recipe)).toEqual({ target: 'y', ...first });
});
