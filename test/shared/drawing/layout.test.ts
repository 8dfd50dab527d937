import fc from 'fast-check';
import { expect, test } from 'vitest';
import { branchShapes } from '#shared/drawing/branches.ts';
import { layOut, overlap, placeOf, ROOMY } from '#shared/drawing/layout.ts';
import { fold, reveal, unfold, unfoldToFit } from '#shared/drawing/unfolding.ts';
import { balanced, byAge, byTown, chain, leaf, modelOf } from '../tree/model-of.ts';

const { shape } = fc.letrec((tie) => ({
  shape: fc.oneof(
    { maxDepth: 3 },
    fc.integer({ min: 1, max: 50 }).map((rows) => leaf(rows, 1)),
    fc.array(tie('shape'), { minLength: 2, maxLength: 5 }).map((children) => byTown(...children)),
  ),
}));
const fortyWays = modelOf(byTown(...Array.from({ length: 40 }, (_, town) => leaf(town + 1, 0))));

test('cards stay inside the layout, never overlap, and account for every row', () => {
  fc.assert(
    fc.property(shape, fc.integer({ min: 300, max: 4000 }), (nested, room) => {
      const { tree } = modelOf(nested);
      const open = unfoldToFit(tree, (tried) => layOut(tree, tried).width <= room);
      const { places, width, height } = layOut(tree, open);
      for (const place of places) {
        expect(Math.min(place.x, width - place.x - place.width)).toBeGreaterThan(-1e-9);
        expect(place.y + place.height).toBeLessThanOrEqual(height);
        expect(places.filter((other) => overlap(place, other))).toHaveLength(1);
      }
      const ends = places.filter((place) => place.children.length === 0);
      expect(ends.reduce((rows, place) => rows + place.weight, 0)).toBe(tree.rows[0]);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('a tree of 131,071 nodes opens only as far as fits', () => {
  const { tree } = modelOf(balanced(16));
  const open = unfoldToFit(tree, (tried) => layOut(tree, tried).width <= 700);
  expect(layOut(tree, open).width).toBeLessThanOrEqual(700);
  expect([...open.keys()].slice(0, 3)).toEqual([0, 1, 2]);
});

test('the split that gains most opens first', () => {
  const { tree } = modelOf(
    byAge(5, byAge(2, leaf(50, 49), leaf(49, 50)), byAge(8, leaf(9, 0), leaf(0, 9))),
  );
  expect([...unfoldToFit(tree, (tried) => tried.size <= 2).keys()]).toEqual([0, 2]);
});

test('a leaf 20,000 levels down can be revealed and placed', () => {
  const { tree } = modelOf(chain(20_000));
  const layout = layOut(tree, reveal(tree, new Map(), tree.size - 1));
  expect(placeOf(layout, tree.size - 1).depth).toBe(20_000);
});

test('a wide split shows its largest branches, and one card for the rest', () => {
  const { tree } = fortyWays;
  const open = unfold(tree, new Map(), 0);
  expect(open.get(0)).toEqual([35, 36, 37, 38, 39, 40]);
  expect(layOut(tree, open).places.at(-1).rest).toHaveLength(34);
  expect(unfold(tree, open, 0).get(0)).toHaveLength(12);
  expect(reveal(tree, open, 1).get(0)).toEqual([1, 35, 36, 37, 38, 39, 40]);
});

test('folding a node remembers what was open below it', () => {
  const { tree } = modelOf(balanced(3));
  const open = reveal(tree, new Map(), 7);
  expect(layOut(tree, fold(open, 1)).places).toHaveLength(3);
  expect(unfold(tree, fold(open, 1), 1)).toEqual(open);
});

test('branches are as thick as their rows, but never invisible', () => {
  const { tree } = modelOf(byTown(leaf(749, 0), leaf(250, 0), leaf(1, 0)));
  const branches = branchShapes(layOut(tree, unfold(tree, new Map(), 0)));
  expect(branches.map(({ thickness }) => thickness)).toEqual([
    expect.closeTo(ROOMY.thickestBranch * 0.749),
    expect.closeTo(ROOMY.thickestBranch * 0.25),
    1.5,
  ]);
});
