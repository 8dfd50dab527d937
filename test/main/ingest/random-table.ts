import fc from 'fast-check';

const amount = fc.integer().map((cents) => cents / 100);
const day = fc
  .date({ min: new Date('1900-01-01'), max: new Date('2100-01-01'), noInvalidDate: true })
  .map((date) => date.toISOString().slice(0, 10));
const word = fc
  .string({ unit: fc.constantFrom('a', 'é', '한', '😀', ' ', ',', ';', '|', '"', '\n', '\r\n') })
  .map((middle) => `w${middle}z`);

const fixed = (value, { decimal }) => value.toFixed(2).replace('.', decimal);
const grouped = (value, how) => fixed(value, how).replace(/\B(?=(\d{3})+\D)/g, how.groupMark);

/** Each kind of column: the values that must come back, and how a dialect spells them. */
const KINDS = {
  amount: { values: amount, spell: fixed },
  measure: {
    values: fc.double({ min: -1e15, max: 1e15, noNaN: true }).map((value) => value + 0),
    spell: (value, { decimal }) => String(value).replace('.', decimal),
  },
  total: { values: amount, spell: grouped },
  price: { values: amount, spell: (value, how) => how.currency.replace('#', grouped(value, how)) },
  share: { values: amount, spell: (value, how) => `${fixed(value, how)}%` },
  day: { values: day, spell: (value, { dayMark }) => value.replaceAll('-', dayMark) },
  word: { values: word, spell: (value, _, row) => value.normalize(row % 2 ? 'NFD' : 'NFC') },
  level: {
    values: fc.constantFrom('Red', 'Émeraude'),
    spell: (value, _, row, above) =>
      // The commonest spelling wins, so capitals are used once, and only after two others.
      above.filter((each) => each === value).length === 2 ? value.toUpperCase() : value,
  },
  code: { values: fc.nat(9999).map((value) => `0${value}`), spell: String },
  serial: { values: fc.bigInt(2n ** 53n, 2n ** 70n).map(String), spell: String },
};

/** The first two columns have no gaps, so that no row is empty or looks like a title. */
export const table = fc
  .array(fc.constantFrom(...Object.keys(KINDS)), { minLength: 1, maxLength: 6 })
  .chain((others) => {
    const kinds = ['amount', 'day', ...others];
    const cells = kinds.map((kind, index) =>
      index < 2 ? KINDS[kind].values : fc.option(KINDS[kind].values),
    );
    const fullRow = fc.tuple(...kinds.map((kind) => KINDS[kind].values));
    return fc
      .tuple(fullRow, fullRow, fc.array(fc.tuple(...cells), { maxLength: 18 }))
      .map(([first, second, rest]) => ({ kinds, rows: [first, second, ...rest] }));
  });

export const dialect = fc
  .record({
    marks: fc.constantFrom(',.,', ",.'", ';,.', ';, ', ';.,', '\t.,', '\t,.', '|.,', '|,.'),
    currency: fc.constantFrom('$#', '# €', '₩#'),
    dayMark: fc.constantFrom('-', '/', '.'),
    lineEnds: fc.subarray(['\n', '\r\n', '\r'], { minLength: 1 }),
    above: fc.constantFrom('nothing', 'mark', 'sep', 'title'),
    header: fc.constantFrom('plain', 'blank-name', 'none'),
    padding: fc.constantFrom('', ' ', '  '),
    quotesAll: fc.boolean(),
    emptyRow: fc.boolean(),
    emptyColumn: fc.boolean(),
    endsLine: fc.boolean(),
    chunk: fc.integer({ min: 1, max: 200 }),
  })
  .map(({ marks: [delimiter, decimal, groupMark], ...rest }) => ({
    delimiter,
    decimal,
    groupMark,
    ...rest,
  }));

export function write({ kinds, rows }, how) {
  const { delimiter, padding, lineEnds } = how;
  const body = rows.map((row, position) =>
    row.map((value, column) => {
      const above = rows.slice(0, position).map((each) => each[column]);
      return value === null ? '' : KINDS[kinds[column]].spell(value, how, position, above);
    }),
  );
  if (how.emptyRow)
    body.splice(
      1,
      0,
      kinds.map(() => ''),
    );
  if (how.header !== 'none') body.unshift(kinds.with(1, how.header === 'plain' ? 'day' : ''));
  const cellText = (text) => {
    const needsQuotes = how.quotesAll || text.includes(delimiter) || /["\n]/.test(text);
    return padding + (needsQuotes ? `"${text.replaceAll('"', '""')}"` : text + padding);
  };
  const lines = [
    ...({ sep: [`sep=${delimiter}`], title: ['Survey of the year'] }[how.above] ?? []),
    ...body.map((row) => row.map(cellText).join(delimiter) + (how.emptyColumn ? delimiter : '')),
  ];
  const text = lines.map((line, index) => line + lineEnds[index % lineEnds.length]).join('');
  return (
    (how.above === 'mark' ? '\uFEFF' : '') + (how.endsLine ? text : text.replace(/\r?\n?$/, ''))
  );
}

/** Columns are named after their kinds, so names often repeat. */
export function namesRead({ kinds }, { header }) {
  if (header === 'none') return kinds.map((_, index) => `column${index + 1}`);
  const names = kinds.with(1, header === 'plain' ? 'day' : 'column2');
  return names.map((name, index) => {
    const copy = names.slice(0, index + 1).filter((each) => each === name).length;
    return copy === 1 ? name : `${name}_${copy}`;
  });
}
