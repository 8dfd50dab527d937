// Random formulas, each with its meaning for one row, written apart from the parser and the interpreter.

import fc from 'fast-check';
import { tableOf, times } from './tables.ts';

const DAY = 86_400_000;
const pick = (values, stride) => (row) => values[(row * stride + (row >> 3)) % values.length];
const CELLS = {
  a: pick([1, -3, 0, null, 2.5, 1000, -0.125, 7, 0.005], 1),
  'net b': pick([2, 0, null, -1, 0.5, 10, 3], 3),
  kind: pick(['Red', 'dark red', null, 'Été', "it's", '1', 'blue'], 2),
  other: pick(['red', null, 'ÉTÉ', 'e', '1.0'], 1),
  start: pick(
    ['2024-02-29', '1969-12-31T23:30:00', null, '2000-01-02T07:05:09.250', '1900-03-01'],
    2,
  ),
  end: pick(['2024-03-01', null, '2023-12-31T12:00:00', '2000-01-02'], 3),
};
const DATES = ['start', 'end'];
const instant = (text) => text && Date.parse(text.includes('T') ? `${text}Z` : text);

/** As a file would hold them. */
export const RAW_ROWS = times(64, (row) =>
  Object.fromEntries(Object.entries(CELLS).map(([name, cellAt]) => [name, cellAt(row)])),
);
export const ROWS = RAW_ROWS.map((row) => ({
  ...row,
  start: instant(row.start),
  end: instant(row.end),
}));

export function formulaTable() {
  const table = tableOf(
    Object.fromEntries(Object.keys(CELLS).map((name) => [name, ROWS.map((row) => row[name])])),
  );
  for (const column of table.columns) if (DATES.includes(column.name)) column.type = 'date';
  return table;
}

// `rank` is how tightly the text binds, so that parentheses are written only where they are needed.
const ATOM = 9;
const atom = (text, of) => ({ text, rank: ATOM, of });
const column = (name) => atom(name.includes(' ') ? `[${name}]` : name, (row) => row[name]);
const within = ({ text, rank }, least) => (rank >= least ? text : `(${text})`);
const finite = (value) =>
  typeof value === 'number' ? (Number.isFinite(value) ? value + 0 : null) : value;
const strict =
  (work) =>
  (...values) =>
    values.includes(null) ? null : work(...values);
const meaning = (work, args) => (row) => finite(work(...args.map(({ of }) => of(row))));

const call = (name, work, ...args) =>
  fc
    .tuple(...args)
    .map((all) => atom(`${name}(${all.map(({ text }) => text).join(', ')})`, meaning(work, all)));
const prefix = (sign, rank, work, arg) =>
  arg.map((a) => ({ text: sign + within(a, rank), rank, of: meaning(strict(work), [a]) }));
const infix = (sign, rank, work, arg) =>
  fc.tuple(arg, arg).map(([a, b]) => {
    const [left, right] = sign === '^' ? [rank + 1, rank] : [rank, rank + 1];
    return {
      text: `${within(a, left)} ${sign} ${within(b, right)}`,
      rank,
      of: meaning(work, [a, b]),
    };
  });

const choose = (test, yes, no) => (test === null ? null : test ? yes : no);
const plainly = (text) => text.toLowerCase().replace('1.0', '1');
const halfAway = (value, digits) =>
  (Math.sign(value) * Math.round(Math.abs(value) * 10 ** digits)) / 10 ** digits;
const isoPart = (from, to) =>
  strict((time) => Number(new Date(time).toISOString().slice(from, to)));
const ORDERS = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '=': (a, b) => a === b,
  '!=': (a, b) => a !== b,
};

/** With `isExact`, only operations on which every language agrees to the last bit. */
export function formulas({ isExact = false } = {}) {
  const depth = { maxDepth: 4, depthIdentifier: 'formula' };
  const all = fc.letrec((tie) => {
    const [number, text, date, condition] = ['number', 'text', 'date', 'condition'].map((name) =>
      tie(name),
    );
    const constants = (...values) =>
      fc.constantFrom(...values.map((value) => atom(JSON.stringify(value), () => value)));
    const inexact = [
      infix(
        '^',
        8,
        strict((a, b) => a ** b),
        number,
      ),
      call('ln', strict(Math.log), number),
      call('log10', strict(Math.log10), number),
    ];
    return {
      number: fc.oneof(
        depth,
        fc.oneof(fc.constantFrom(column('a'), column('net b')), constants(0, 1, 2, 0.5)),
        infix(
          '+',
          5,
          strict((a, b) => a + b),
          number,
        ),
        infix(
          '-',
          5,
          strict((a, b) => a - b),
          number,
        ),
        infix(
          '*',
          6,
          strict((a, b) => a * b),
          number,
        ),
        infix(
          '/',
          6,
          strict((a, b) => a / b),
          number,
        ),
        prefix('-', 7, (a) => -a, number),
        ...(isExact ? [] : inexact),
        ...['abs', 'floor', 'sqrt'].map((name) => call(name, strict(Math[name]), number)),
        call(
          'round',
          strict((value) => halfAway(value, 0)),
          number,
        ),
        call('round', strict(halfAway), number, constants(1, 2)),
        call('min', strict(Math.min), number, number, number),
        call('max', strict(Math.max), number, number),
        call('if', choose, condition, number, number),
        call('year', isoPart(0, 4), date),
        call('month', isoPart(5, 7), date),
        call('hour', isoPart(11, 13), date),
        // 1 January 1970 was a Thursday.
        call(
          'weekday',
          strict((time) => ((((Math.floor(time / DAY) + 3) % 7) + 7) % 7) + 1),
          date,
        ),
        call(
          'days',
          strict((from, to) => (to - from) / DAY),
          date,
          date,
        ),
      ),
      text: fc.oneof(
        depth,
        fc.oneof(fc.constantFrom(column('kind'), column('other')), constants('RED', 'été', "'")),
        call('if', choose, condition, text, text),
      ),
      date: fc.oneof(
        depth,
        fc.constantFrom(...DATES.map(column)),
        call('max', strict(Math.max), date, date),
        call('if', choose, condition, date, date),
      ),
      condition: fc.oneof(
        depth,
        call(
          'missing',
          (value) => value === null,
          fc.constantFrom(...Object.keys(CELLS).map(column)),
        ),
        ...Object.entries(ORDERS).map(([sign, test]) => infix(sign, 4, strict(test), number)),
        infix('<=', 4, strict(ORDERS['<=']), date),
        infix(
          '=',
          4,
          strict((a, b) => plainly(a) === plainly(b)),
          text,
        ),
        call(
          'contains',
          strict((a, b) => a.toLowerCase().includes(b.toLowerCase())),
          text,
          text,
        ),
        call('missing', (value) => value === null, fc.oneof(number, text, condition)),
        call('if', choose, condition, condition, condition),
        prefix('not ', 3, (a) => !a, condition),
        infix('and', 2, (a, b) => (a === false || b === false ? false : a && b), condition),
        infix(
          'or',
          1,
          (a, b) => (a || b ? true : a === null || b === null ? null : false),
          condition,
        ),
      ),
    };
  });
  return fc.oneof(all.number, all.number, all.condition, all.condition, all.text, all.date);
}
