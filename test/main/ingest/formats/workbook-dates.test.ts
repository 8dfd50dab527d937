import { expect, test } from 'vitest';
import { isoText, serialText, timeKind } from '#main/ingest/formats/workbook-dates.ts';

test.each([
  ['date', ['d/m/yy;@', 'mmm', '[$-412]yyyy"년" m"월" d"일"', 'yyyy\\-mm\\-dd\\Thh:mm:ss.000']],
  ['digits', ['yyyymmdd', 'YYYYMM', 'ddmmmyy', 'yyyymmddhhmmss']],
  ['time', ['h:mm AM/PM', 'mm:ss.0', 'hhmm', '[$-F400]h:mm:ss']],
  ['duration', ['[h]:mm', '[mm]:ss', '[Red][hh]:mm:ss.00;-[h]:mm', '[s]']],
  [
    undefined,
    ['General', '0.00E+00', '0 "days"', '#,##0_);[Red](#,##0)', '0.0\\ \\m', '@', '"yes";"no"'],
  ],
])('formats of kind %s', (kind, codes) => {
  expect(codes.map((code) => timeKind({ id: 164, code }))).toEqual(codes.map(() => kind));
});

test('formats that are built in go by their ids', () => {
  const kinds = [2, 14, 21, 46, 49].map((id) => timeKind({ id }));
  expect(kinds).toEqual([undefined, 'date', 'time', 'duration', undefined]);
});

test.each([
  [1, 'date', '1900-01-01'],
  [59, 'date', '1900-02-28'],
  [61, 'date', '1900-03-01'],
  [45_293.340358796, 'date', '2024-01-02T08:10:07'],
  [20_240_102, 'date', undefined],
  [0.5, 'date', '12:00:00'],
  [1.25, 'time', '30:00:00'],
  [45_000.5, 'time', '2023-03-15T12:00:00'],
  [-0.0625, 'duration', '-01:30:00'],
  [500, 'duration', '12000:00:00'],
] as const)('%d shown as a %s is %s', (days, kind, text) => {
  expect(serialText(days, kind, false)).toBe(text);
});

test.each([
  ['2024-03-10', undefined, '2024-03-10'],
  ['2024-03-10T02:30:00+09:00', undefined, '2024-03-09T17:30:00'],
  ['09:30:00.000', 'time', '09:30:00'],
  ['1899-12-31T02:30:00.000Z', 'duration', '26:30:00'],
  ['PT26H30M0S', 'duration', '26:30:00'],
] as const)('%s in a cell of type d', (written, kind, text) => {
  expect(isoText(written, kind)).toBe(text);
});
