import { expect, test } from 'vitest';
import { surveyFile } from '#main/ingest/batches/survey-file.ts';
import { memorySource } from '#main/ingest/byte-source.ts';
import { readSource } from '#main/ingest/read-table.ts';

const ROWS = 55_000;
const sourceOf = (cell, last) =>
  memorySource(
    Buffer.from(
      `id;v\n${Array.from({ length: ROWS }, (_, row) => `${row};${cell(row)}\n`).join('')}0;${last}\n`,
    ),
  );

test.each([
  ['a decimal comma', 'number', (row) => `1.${100 + (row % 900)}`, '2,5', 1100],
  ['month first', 'date', (row) => `1/${2 + (row % 9)}/2020`, '1/13/2020', Date.UTC(2020, 0, 2)],
  ['a stray word', 'number', (row) => (row % 50 === 49 ? 'none' : `${row},5`), 'n.a.', 0.5],
])(
  'batches read as the whole file does where its last row shows %s',
  async (_, type, cell, last, first) => {
    const source = sourceOf(cell, last);
    const request = { trainedTypes: [{ name: 'v', type }] };
    const whole = await readSource(source, request);
    const file = await surveyFile(source, request);
    const batches = [];
    await file.eachBatch(async ({ table }) => void batches.push([...table.columns[0].values]));
    expect(batches.length).toBeGreaterThan(1);
    expect(batches[0][0]).toBe(first);
    expect(Float64Array.from(batches.flat()).join()).toBe(whole.table.columns[1].values.join());
    expect(file.warnings).toEqual(whole.warnings);
  },
);

test('dates that no row puts in order are refused before any batch', async () => {
  const source = memorySource(Buffer.from('id,v\n1,1/2/2020\n2,3/4/2020\n'));
  await expect(surveyFile(source, { trainedTypes: [{ name: 'v', type: 'date' }] })).rejects.toThrow(
    /1\/2\/2020/,
  );
});
