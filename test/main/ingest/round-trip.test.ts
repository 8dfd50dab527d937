import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseNumber, parsePlainNumber } from '#main/ingest/cells/numbers.ts';
import { readText } from './read-text.ts';

const RUNS = { seed: 1, numRuns: 300 };

const number = fc.oneof(
  fc.integer().map((cents) => cents / 100),
  fc.double({ min: -1e15, max: 1e15, noNaN: true }).map((value) => value + 0),
);
const word = fc
  .string({ unit: fc.constantFrom('a', 'é', '한', '😀', ' ', ',', ';', '"', '\n', '\r\n') })
  .map((middle) => `w${middle}z`);
const day = fc
  .date({ min: new Date('1900-01-01'), max: new Date('2100-01-01'), noInvalidDate: true })
  .map((date) => date.toISOString().slice(0, 10));
const table = fc.array(fc.tuple(number, fc.option(word), fc.option(day), fc.option(number)), {
  minLength: 1,
  maxLength: 20,
});
const dialect = fc.record({
  marks: fc.constantFrom(',.', ';,', '\t.', '\t,', '|.'),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  quotesAll: fc.boolean(),
  endsLine: fc.boolean(),
  chunk: fc.integer({ min: 1, max: 200 }),
});

function write(rows, { marks: [delimiter, decimal], lineEnd, quotesAll, endsLine }) {
  const cellText = (cell) => {
    const text = typeof cell === 'number' ? String(cell).replace('.', decimal) : (cell ?? '');
    const needsQuotes = quotesAll || text.includes(delimiter) || /["\n]/.test(text);
    return needsQuotes ? `"${text.replaceAll('"', '""')}"` : text;
  };
  const lines = [['n', 'word', 'day', 'm'], ...rows].map((row) =>
    row.map(cellText).join(delimiter),
  );
  return lines.join(lineEnd) + (endsLine ? lineEnd : '');
}

test('a table in any dialect, cut into any chunks, is read back equal', async () => {
  await fc.assert(
    fc.asyncProperty(table, dialect, async (rows, how) => {
      const read = await readText(write(rows, how), { decimal: how.marks[1] }, how.chunk);
      expect(read.rows).toEqual(rows);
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
