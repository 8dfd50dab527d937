import {
  appendFileSync,
  closeSync,
  existsSync,
  openSync,
  readSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { sharedArray } from '#main/engine/data/rows.ts';
import { peer } from './processes.ts';

const NAMES = [...Array.from({ length: 20 }, (_, index) => `x${index}`), 'y'];
const ROWS_AT_ONCE = 10_000;

export const SMALL = 500_000;
export const LARGE = 5_000_000;
export const columnBytes = (rows) => rows * NAMES.length * 8;

/** Tables are made once, and kept in the cache. */
export function cached(name, write) {
  const path = join(process.env.BENCH_DATA, name);
  if (!existsSync(path)) {
    write(`${path}.part`);
    renameSync(`${path}.part`, path);
  }
  return path;
}

export const numbersFile = (rows) =>
  cached(`numbers-${rows}.bin`, (path) => peer('make', path, rows));

export function loadNumbers(path) {
  const rows = statSync(path).size / columnBytes(1);
  const file = openSync(path);
  const columns = NAMES.map((name) => {
    const values = sharedArray(Float64Array, rows);
    readSync(file, values);
    return { name, type: 'number', values };
  });
  closeSync(file);
  return { rows, columns };
}

export function writeCsv(path, names, rows, cellsOf) {
  writeFileSync(path, `${names.join(',')}\n`);
  for (let first = 0; first < rows; first += ROWS_AT_ONCE) {
    const length = Math.min(ROWS_AT_ONCE, rows - first);
    appendFileSync(
      path,
      Array.from({ length }, (_, at) => `${cellsOf(first + at).join(',')}\n`).join(''),
    );
  }
}

export const numbersCsv = (rows) =>
  cached(`numbers-${rows}.csv`, (path) => {
    const { columns } = loadNumbers(numbersFile(rows));
    writeCsv(path, NAMES, rows, (row) => columns.map(({ values }) => values[row]));
  });

/** Three columns of the small table's numbers, which repeat. */
export const narrowCsv = (rows) =>
  cached(`narrow-${rows}.csv`, (path) => {
    const columns = loadNumbers(numbersFile(SMALL)).columns.slice(0, 3);
    writeCsv(path, NAMES.slice(0, 3), rows, (row) =>
      columns.map(({ values }) => values[row % SMALL]),
    );
  });

/** The small table's numbers, laid out as 5,000 columns of 2,000 rows. */
export const wideCsv = () =>
  cached('wide.csv', (path) => {
    const { columns } = loadNumbers(numbersFile(SMALL));
    const names = Array.from({ length: 5000 }, (_, index) => `x${index}`);
    writeCsv(path, names, 2000, (row) =>
      names.map((_, index) => columns[index % 20].values[row * 250 + Math.floor(index / 20)]),
    );
  });

/** Shaped like the Adult census table: 32,561 rows of 6 numbers, 8 categories and 2 classes, with no header. */
export const censusCsv = () =>
  cached('census.csv', (path) => {
    const { columns } = loadNumbers(numbersFile(SMALL));
    const cellOf = (row, index, steps) => {
      const { values } = columns[index];
      return Math.min(steps - 1, Math.floor((Math.abs(values[row]) * steps) / 6));
    };
    const cellsOf = (row) => [
      ...[73, 30_000, 16, 119, 92, 94].map((steps, index) => cellOf(row, index, steps)),
      ...[9, 16, 7, 15, 6, 5, 2, 42].map((steps, index) => `level${cellOf(row, 6 + index, steps)}`),
      columns[20].values[row] === 0 ? 'high' : 'low',
    ];
    writeCsv(path, cellsOf(32_560), 32_560, cellsOf);
  });
