import { randomOf } from '../../main/engine/support/random-tables.ts';
import { cached, writeCsv } from '../tables.ts';

const NUMBERS = 16;
const LEVELS = [4, 12, 40];
const NAMES = [...Array.from({ length: NUMBERS + LEVELS.length }, (_, index) => `x${index}`), 'y'];

/** 16 numbers, 3 categories, and one of 4 classes that follows some of them, with noise. */
export const mixedCsv = (rows) =>
  cached(`mixed-${rows}.csv`, (path) => {
    const { next, below } = randomOf(0);
    const bell = () => 2 * (next() + next() + next()) - 3;
    writeCsv(path, NAMES, rows, () => {
      const x = Array.from({ length: NUMBERS }, bell);
      const codes = LEVELS.map(below);
      const isHigh = x[0] + x[1] * x[2] + (codes[0] % 2) / 2 + bell() / 2 > 0;
      const isWide = x[3] + Math.sin(2 * x[4]) - x[5] / 2 + bell() / 2 > 0;
      return [
        ...x.map((value) => value.toFixed(5)),
        ...codes.map((code) => `level${code}`),
        'abcd'[2 * Number(isHigh) + Number(isWide)],
      ];
    });
  });
