import fc from 'fast-check';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import { times } from './tables.ts';

export function randomOf(seed) {
  const generator = mersenne(seed);
  const next = () => uniformFloat64(generator);
  return { next, below: (limit) => Math.floor(next() * limit) };
}

const CELL_MAKERS = {
  amount: ({ below }) => (below(100_000) - 50_000) / 64,
  tiedAmount: ({ below }) => below(400) / 4,
  count: ({ below }) => below(5),
  level: ({ below }) => 'pqrst'[below(5)],
  flag: ({ below }) => ['no', 'yes'][below(2)],
};

/** Cells by column name, with a target `y` of that many classes; 0 makes it an amount. */
export function randomCells({ seed, rows, columns, classes }) {
  const random = randomOf(seed);
  const cell = ({ kind, gaps }, row) =>
    row > 0 && random.next() < gaps ? null : CELL_MAKERS[kind](random);
  const features = columns.map((column, index) => [
    `x${index}`,
    times(rows, (row) => cell(column, row)),
  ]);
  const y = times(rows, () => (classes > 0 ? 'abcd'[random.below(classes)] : random.below(12) / 4));
  return { ...Object.fromEntries(features), y };
}

const column = fc.record({
  kind: fc.constantFrom(...Object.keys(CELL_MAKERS)),
  gaps: fc.constantFrom(0, 0, 0.15),
});

/** Tables of 200 rows have numbers that are sorted; the numbers of smaller ones are counted. */
const anyCase = fc
  .record({
    seed: fc.nat(),
    rows: fc.oneof({ arbitrary: fc.integer({ min: 2, max: 40 }), weight: 2 }, fc.constant(200)),
    columns: fc.array(column, { minLength: 1, maxLength: 4 }),
    classes: fc.constantFrom(0, 2, 2, 3, 4),
    criterion: fc.constantFrom('gini', 'entropy'),
    branching: fc.constantFrom('binary', 'multiway'),
  })
  .map(({ criterion, branching, ...shape }) => ({
    cells: randomCells(shape),
    seed: shape.seed,
    settings:
      shape.classes > 0
        ? { task: 'classification', criterion, branching }
        : { task: 'regression', criterion: 'squared-error', branching },
  }));

export function forAllCases(check, numRuns = 120) {
  return fc.assert(fc.asyncProperty(anyCase, check), { seed: 20_261_225, numRuns });
}
