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

export const CELL_KINDS = Object.keys(CELL_MAKERS);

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
