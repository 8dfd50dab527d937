import { expect, test } from 'vitest';
import { en } from '#shared/i18n/en/index.ts';
import { cardWriter } from '#shared/tree/cards.ts';
import { isLeaf, tallyOf } from '#shared/tree/nodes.ts';
import { inheritWeights, shownTallyOf, showsWeights } from '#shared/tree/row-shares.ts';
import { classPassedOver } from '#shared/tree/searched.ts';
import { grow, times } from '../../main/engine/support/tables.ts';

/** The rows of the classes a, b and c in each town. */
const towns = { North: [900, 7, 3], South: [60, 41, 0], West: [13, 2, 19] };
const rows = Object.entries(towns).flatMap(([town, counts]) =>
  counts.flatMap((count, label) => times(count, () => [town, 'abc'[label]])),
);
const cells = { town: rows.map(([town]) => town), y: rows.map(([, label]) => label) };
const { model: asked } = await grow(cells, { classWeight: 'halfway', branching: 'multiway' });
const automatic = { ...asked, recipe: { ...asked.recipe, chosen: ['classWeight'] } };
const leaves = times(asked.tree.size, (node) => node).filter((node) => isLeaf(asked.tree, node));
const south = leaves.find((leaf) => asked.tree.rows[leaf] === 101);

test('automatic weights are undone to the very rows', () => {
  expect(shownTallyOf(automatic, 0)).toMatchObject({ classes: [973, 50, 22], weight: 1045 });
  expect(leaves.map((leaf) => shownTallyOf(automatic, leaf).classes)).toEqual(Object.values(towns));
});

test('a card then shows its class’s share of the rows, though it be a minority', () => {
  const card = cardWriter(automatic, en)({ node: south });
  expect(card).toMatchObject({ title: 'b', figure: '41%', weight: null });
  expect(classPassedOver(automatic, south)).toBe('a');
});

test('a size set by hand leaves automatic weights automatic', () => {
  expect(showsWeights(inheritWeights({ model: asked }, automatic.recipe).model.recipe)).toBe(false);
  expect(showsWeights(inheritWeights({ model: asked }, asked.recipe).model.recipe)).toBe(true);
});

test('weights that were asked for are shown', () => {
  expect(shownTallyOf(asked, south)).toEqual(tallyOf(asked.tree, south));
  expect(cardWriter(asked, en)({ node: south }).figure).toBe('75%');
  expect(classPassedOver(asked, south)).toBeNull();
});
