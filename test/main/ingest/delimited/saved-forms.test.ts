import { describe, expect, test } from 'vitest';
import { surveyFile } from '#main/ingest/batches/survey-file.ts';
import { memorySource } from '#main/ingest/byte-source.ts';
import { previewSource } from '#main/ingest/preview.ts';
import { workbookOf } from '../formats/samples.ts';
import { readText } from '../read-text.ts';

const NAMES = ['shop', 'sold', 'kind'];
const ROWS = [
  ['north', 10.5, 'a'],
  ['south', 20, 'b'],
  ['east', 5, 'a'],
];
const HEADER = 'shop,sold,kind\n';
const BODY = 'north,10.5,a\nsouth,20,b\neast,5,a\n';
const CLEAN = HEADER + BODY;
const SPACED = CLEAN.replaceAll(',', ' ');
const PIPED =
  '| shop | sold | kind |\n|:--|--:|---|\n| north | 10.5 | a |\n| south | 20 | b |\n| east | 5 | a |\n';
const IDS = ['A', 'B', 'C'].map((id) => `"{""ImportId"":""QID${id}""}"`).join();

/** Each warning's code, or the kind of row that it set aside. */
const told = ({ warnings }) => warnings.map(({ code, params }) => params.kind ?? code);

describe('the clean table is read from', () => {
  test.each([
    ['single spaces', SPACED, []],
    [
      'runs of spaces and tabs',
      ' shop   sold\tkind \r\nnorth   10.5 a\r\n"south"  20\t"b"\r\n east 5   a\r\n',
      [],
    ],
    ['spaces and decimal commas', SPACED.replace('.', ','), []],
    [
      'spaces, a title and a total',
      `Sales by shop in March\n\n${SPACED}Total 35.5\n`,
      ['title-skipped', 'total'],
    ],
    ['spaces and comments', `# a b\n${SPACED}# the end\n`, ['title-skipped', 'comments']],
    ['spaces and a rule', SPACED.replace('\n', '\n---- ---- ----\n'), ['markup']],
    ['a commented header', `# ${SPACED}`, []],
    ['units', `${HEADER},kg,\n${BODY}`, ['header-rows']],
    [
      'a title and units',
      `Sales,,\n${HEADER}name,(t),-\n${BODY}`,
      ['title-skipped', 'header-rows'],
    ],
    ['dashes for no unit', `${HEADER},-,\n${BODY}`, ['header-rows']],
    ['an unusual unit', `${HEADER},bushels,\n${BODY}`, ['header-rows']],
    ['a note with a comma', `${CLEAN}\nTaken from the tills, 2024\n`, ['notes']],
    ['questions', `${HEADER}Which shop?,How much was sold?,Kind\n${BODY}`, ['header-rows']],
    ['Qualtrics', `${HEADER}shop,"Sold,\nin all",kind\n${IDS}\n${BODY}`, ['header-rows']],
    [
      'comments',
      `# a, b, c\n#x\n${HEADER}# see,"this\n${BODY}# a, b, c\n`,
      ['title-skipped', 'comments'],
    ],
    ['a long preamble', `${'# one, two; three\n'.repeat(5000)}${CLEAN}`, ['title-skipped']],
    ['a fence', `\`\`\`csv\n${CLEAN}\`\`\`\n`, ['title-skipped', 'markup']],
    [
      'a fence amid prose',
      `Here, as asked, it is:\n\n~~~\n${CLEAN}~~~\nSo, a, b, c, "d\n`,
      ['title-skipped', 'markup', 'notes'],
    ],
    ['a pipe table', PIPED, ['markup']],
    [
      'a pipe table with a bold total',
      `## Sales\n\n${PIPED}| **Total** | **35.5** | |\n`,
      ['title-skipped', 'markup', 'total'],
    ],
    ['a total', `${CLEAN}Grand total,35.5,\n`, ['total']],
    ['a total with no label', `${CLEAN},35.5,\n`, ['total']],
    ['a total and a mean', `${CLEAN}합계,35.5,\nMean,11.8,\n`, ['total']],
    [
      'a total and notes',
      `${CLEAN}Total,35.5,\n\nSource: tills, 2024, all, new\nRounded\n`,
      ['total', 'notes'],
    ],
    ['a note set apart', `${CLEAN}\nPrinted on Monday,,\n`, ['notes']],
    ['a footnote', `${CLEAN}* provisional\n`, ['notes']],
  ])('%s', async (_, text, warnings) => {
    for (const chunk of text.length < 1000 ? [0, 3] : [0]) {
      const read = await readText(text, {}, chunk);
      expect({ names: read.names, rows: read.rows, told: told(read) }).toEqual({
        names: NAMES,
        rows: ROWS,
        told: warnings,
      });
      // A column is retyped by reading the file again as it was read.
      expect(await readText(text, read.reading)).toMatchObject({ names: NAMES, rows: ROWS });
    }
  });

  test.each([
    ['utf-8', Buffer.from(`\uFEFF${CLEAN}`)],
    ['utf-16le', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
    ['utf-16be', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16()],
  ])('%s with its byte order mark, whatever encoding is stated', async (encoding, bytes) => {
    const expected = { names: NAMES, rows: ROWS, reading: { encoding } };
    expect(await readText(bytes, {}, 1)).toMatchObject(expected);
    expect(await readText(bytes, { encoding: 'cp949' })).toMatchObject(expected);
    expect(await previewSource(memorySource(bytes))).toMatchObject({
      reading: { encoding },
      table: { rows: 3 },
    });
  });

  test('a sheet', async () => {
    const lines = [
      ['# till 4, room B'],
      NAMES,
      ['', '(kg)'],
      ROWS[0],
      ['#restarted'],
      ROWS[1],
      ROWS[2],
      ['Total', 35.5],
      [],
      ['Source: tills'],
    ];
    const cell = (value, at) =>
      typeof value === 'number'
        ? `<c r="${at}"><v>${value}</v></c>`
        : `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
    const xml = lines.map(
      (cells, row) =>
        `<row r="${row + 1}">${cells.map((value, column) => cell(value, `${'ABC'[column]}${row + 1}`)).join('')}</row>`,
    );
    expect(await readText(Buffer.from(workbookOf(xml)))).toMatchObject({
      names: NAMES,
      rows: ROWS,
    });
  });
});

describe('every row stays in', () => {
  test.each([
    ['a firm called Total', 'firm,sold\nShell,10\nEni,20\nTotal,12\n', 3],
    ['tickets', 'ticket,n\n#12,1\n#13,2\n#14,\n', 3],
    ['colours with no header', '#FF0000,1\n#00FF00,2\nblue,3\n', 3],
    ['a column called #', '#,name\n1,ash\n2,elm\n', 2],
    ['formula errors', 'x,y\n1,a\n#DIV/0!,\n#N/A,b\n4,c\n', 4],
    ['a quoted cell with a comment and a fence', 'n,text\n1,"a\n# b\n```\nc"\n2,d\n', 2],
    ['a first row with no answers', 'name,x,y\nAl,absent,absent\nBo,1,2\nCy,3,4\n', 3],
    ['a first row under the detection limit', 'x,y\n<0.5,<LOD\n1,2\n3,4\n', 3],
    ['a last row with a name alone', `${CLEAN}Rio de Janeiro,,\n`, 4],
    ['a last row after a blank line', `${CLEAN}\nwest,NA,b\n`, 4],
  ])('%s', async (_, text, rows) => expect((await readText(text)).rows).toHaveLength(rows));
});

describe('spaces', () => {
  test.each([
    'home town\nNew York\nSan Jose\nSeoul\nRio de Janeiro\n',
    'place\nRoom 12\nRoom 14\nRoom 15\n',
    'street address\n12 Main St\n14 Oak Ave\n',
    'net mass\n12 kg\n9 kg\n',
    'start time\n2024-01-01 10:00\n2024-01-02 11:00\n',
    'amount\n1 234\n5 678\n',
  ])('do not cut the one column of %j', async (text) => {
    expect((await readText(text)).names).toEqual([text.split('\n')[0]]);
  });

  test('between words alone are a doubt, which the delimiter or a tree settles', async () => {
    const text = 'full name\nAda King\nAlan Turing\n';
    expect(await readText(text)).toMatchObject({ names: ['full name'], codes: ['one-column'] });
    expect((await readText(text, { delimiter: ' ' })).names).toEqual(['full', 'name']);
    const trainedTypes = [{ name: 'name', type: 'category' }] as const;
    expect((await readText(text, { trainedTypes })).names).toEqual(['full', 'name']);
  });

  test.each([
    ['actual predicted\ncat cat\ncat dog\ndog dog\ndog dog\n', ['cat', 'cat']],
    ['1.0   8  3504.\t"ford torino"\n2.0   4  2100.\t"fiat 128"\n', [1, 8, 3504, 'ford torino']],
    ['town        size\nNew York    8\nSeoul       9\nSan Jose    1\n', ['New York', 8]],
    ['name      age\nKing, A.  36\nHopper, G.  85\n', ['King, A.', 36]],
    ['actual predicted\nno no\nyes no\n', ['no', 'no']],
    ['a b c\n1  x\n2 5 y\n3 6 z\n', [1, null, 'x']],
    ['"n" "said"\n1 "a \\"b\\", c"\n2 "d"\n', [1, 'a "b", c']],
    ['town\tsize\nNew York\t8\nSan Jose\t1\n', ['New York', 8]],
  ])('in %j', async (text, first) => expect((await readText(text)).rows[0]).toEqual(first));

  test('cannot show which cell is empty', async () => {
    const text = `a  b  c\n${'1  2  3\n'.repeat(9)}4     6\n1  2  3\n`;
    await expect(readText(text)).rejects.toMatchObject({
      problem: { code: 'too-few-cells', params: { line: 11 } },
    });
  });
});

describe('a header one name short', () => {
  test.each([
    '"size","kind"\n"1",1.5,"a"\n"2",2,"b"\n',
    '"size" "kind"\n"1" 1.5 "a"\n"2" 2 "b"\n',
    'Sizes\n\nsize\tkind\nFiat 128\t1.5\ta\nValiant\t2\tb\n',
    '   size kind\n0   1.5    a\n1   2.0    b\n',
  ])('lacks the first in %j', async (text) => {
    const { names, rows, reading } = await readText(text);
    expect(names).toEqual(['column1', 'size', 'kind']);
    expect(rows[0].slice(1)).toEqual([1.5, 'a']);
    expect((await readText(text, reading)).rows).toEqual(rows);
  });

  test('is refused where the first column cannot name the rows, until an option settles it', async () => {
    const text = 'size,kind\n1,a,x\n1,b,y\n2,b,y\n';
    await expect(readText(text, { skip: 0 })).rejects.toThrow(/Line 2 has 3 cells/);
    expect((await readText(text, { rowNames: false })).names).toEqual(['size', 'kind', 'column3']);
  });
});

test.each([
  [`${CLEAN}# x\n`, { keepRows: ['comments'] }],
  [`${CLEAN}Total,35.5,\n`, { keepRows: ['total'] }],
  [`${CLEAN}Source: tills\n`, { keepRows: ['notes'] }],
  [PIPED, { keepRows: ['markup'] }],
  [`${HEADER},kg,\n${BODY}`, { headerRows: 1 }],
])('what is set aside in %j is kept by %j', async (text, options) => {
  expect((await readText(text, options)).rows).toHaveLength(4);
});

test('each space ends a cell where that is asked for', async () => {
  const [text, spaced] = ['1  5\n2  6\n', { delimiter: ' ', header: false }];
  expect((await readText(text, spaced)).rows[0]).toEqual([1, 5]);
  expect((await readText(text, { ...spaced, singleSpaces: true })).rows[0]).toEqual([1, null, 5]);
});

test('far past the opening, a whole file and its batches lose the same rows', async () => {
  const half = BODY.repeat(5000);
  const text = `${HEADER}${half}# restarted, twice\n${half}Total,355000,\n\nSource: tills\n`;
  const whole = await readText(text);
  expect(whole.rows).toHaveLength(30_000);
  expect(told(whole)).toEqual(['comments', 'total', 'notes']);
  const file = await surveyFile(memorySource(Buffer.from(text)), {
    trainedTypes: [{ name: 'sold', type: 'number' }],
  });
  let rows = 0;
  await file.eachBatch(async ({ table }) => void (rows += table.rows));
  expect({ rows, warnings: file.warnings }).toEqual({ rows: 30_000, warnings: whole.warnings });
});
