import { counted } from './phrases.ts';

export const importProblems = {
  'nothing-to-paste': (_: object) =>
    'The clipboard holds no text. Copy the cells in your spreadsheet, then paste again.',
};

export const importing = {
  open: 'Open a file',
  paste: 'Paste a table',
  pasted: 'Pasted table',
  drop: 'Drop a table to open it',
  title: (fileName: string) => `How to read ${fileName}`,
  submit: 'Import',
  reread: 'Read again',
  keep: 'Keep as read',
  keepsTrees: 'A dataset with trees stays as it is, and the new reading is added beside it.',
  lateQuestions: 'The whole file is in, and its later rows raise a question.',
  opening: (columns: number) =>
    `${counted(columns, 'column')}. This is the start of the file: types are settled from all its rows.`,
  table: 'Preview',
  typeOf: (column: string) => `Type of ${column}`,
  more: (count: number) => `And ${counted(count, 'more note')}.`,
  form: {
    automatic: 'Automatic',
    sheet: 'Sheet',
    header: 'First row',
    headers: { true: 'Column names', false: 'Data' },
    delimiter: 'Delimiter',
    decimal: 'Decimal mark',
    decimals: { '.': 'Point: 1,234.5', ',': 'Comma: 1.234,5' },
    dateOrder: 'Date order',
    dateOrders: { dmy: 'Day first: 31/12', mdy: 'Month first: 12/31' },
    encoding: 'Encoding',
    skip: 'Lines to skip',
    missing: 'Missing-value markers',
    missingHint: 'Parted by a comma and a space',
    keepCase: 'Keep letter case apart',
    skipBadRows: 'Skip and count bad rows',
  },
  encodings: {
    names: {
      'utf-8': 'UTF-8',
      cp949: 'CP949 (Korean)',
      'windows-1252': 'Windows-1252 (Western)',
      shift_jis: 'Shift JIS (Japanese)',
      gbk: 'GBK (Chinese)',
      'utf-16le': 'UTF-16',
      'utf-16be': 'UTF-16, big-endian',
    },
    ask: (encoding: string) =>
      `This file is not ${encoding.toUpperCase()} text. Choose the encoding in which it reads right.`,
    unreadable: 'Cannot be read in this encoding',
  },
  answers: {
    missing: 'They are missing values',
    category: 'The column is a category',
    skipBadRows: 'Skip such rows',
    noHeader: 'Read it as data',
    undoType: 'Let the file decide its type',
  },
  retype: {
    label: 'Type',
    keepsTrees: 'Trees already grown keep the type that they were grown with.',
  },
};
