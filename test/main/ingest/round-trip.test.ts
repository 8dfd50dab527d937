import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseNumber, parsePlainNumber } from '#main/ingest/cells/numbers.ts';
import { dialect, namesRead, table, write } from './random-table.ts';
import { readText } from './read-text.ts';

const RUNS = { seed: 1, numRuns: 300 };

test('a table in any dialect, cut into any chunks, is read back equal with no options', async () => {
  await fc.assert(
    fc.asyncProperty(table, dialect, async (written, how) => {
      const read = await readText(write(written, how), {}, how.chunk);
      expect(read.rows).toEqual(written.rows);
      expect(read.names).toEqual(namesRead(written, how));
    }),
    RUNS,
  );
});

test('the quick number parser agrees with JavaScript to the last bit', () => {
  const digits = fc.stringMatching(/^-?(0|[1-9]\d{0,9})\.\d{1,12}$/);
  fc.assert(
    fc.property(digits, (text) => {
      expect(parsePlainNumber(text)).toBe(Number(text) + 0);
      expect(parsePlainNumber(text.replace('.', ','), ',')).toBe(Number(text) + 0);
    }),
    { ...RUNS, numRuns: 5000 },
  );
});

test('whatever the quick parser accepts, the lenient one reads alike', () => {
  const text = fc.string({ unit: fc.constantFrom(...'0019.,-+e '.split('')), maxLength: 6 });
  fc.assert(
    fc.property(text, fc.constantFrom('.', ','), (cell, mark) => {
      const value = parsePlainNumber(cell, mark);
      expect([NaN, parseNumber(cell, mark)]).toContainEqual(value);
    }),
    { ...RUNS, numRuns: 5000 },
  );
});

test.each(['', '-', '.', '0x10', 'Infinity', '1e999', '1,23', '1 2', '--1', '65-', '1$2'])(
  '%j is not a number',
  (text) => expect(parseNumber(text)).toBeNaN(),
);
