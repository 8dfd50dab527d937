import type { FileFormat, Reading } from '../../model/reading.ts';
import { counted, quote } from './phrases.ts';

const delimiters = new Map([
  [',', 'Commas'],
  [';', 'Semicolons'],
  ['\t', 'Tabs'],
  ['|', 'Pipes'],
  [' ', 'Spaces'],
]);
const delimiter = (mark: string) => delimiters.get(mark) ?? quote(mark);

export const data = {
  shape: (rows: number, columns: number) =>
    `${counted(rows, 'row')} × ${counted(columns, 'column')}`,
  readAs: ({ reading, format }: { reading: Reading; format: FileFormat }) => {
    if (format === 'parquet') return 'Parquet';
    if (reading.sheet !== undefined) return `Sheet ${quote(reading.sheet)}`;
    return [
      delimiter(reading.delimiter),
      reading.header ? 'header row' : 'no header',
      reading.encoding.toUpperCase(),
    ].join(', ');
  },
  headings: { column: 'Column', type: 'Type', missing: 'Missing', distinct: 'Distinct' },
  types: { number: 'Number', category: 'Category', date: 'Date', text: 'Text' },
  grid: (name: string) => `Rows of ${name}`,
  rowNumber: 'Row',
  missingCell: 'missing',
  missingCount: (count: number) => `${count.toLocaleString('en')} missing`,
  distinctCount: (count: number) => counted(count, 'value'),
  noValues: 'No values',
  notes: (count: number) => `${counted(count, 'note')} on how the file was read`,
  growHint: 'Click a column to predict it',
  profile: {
    of: (column: string) => `Profile of ${column}`,
    distribution: 'Distribution',
    commonest: (count: number) => `The ${count} commonest values`,
    value: 'Value',
    rows: 'Rows',
    share: 'Share',
    mean: 'Mean',
    span: (from: string, to: string) => `${from} to ${to}`,
    predict: 'Grow a tree to predict this column',
  },
  delimiter,
  changeReading: 'Change how it is read',
  welcome: {
    title: 'Grow a decision tree that you can explain',
    lead: 'Open a table, see why each split won, and learn how good the tree really is. Your data stays on this computer.',
    dropHint: 'or drop a CSV, Excel or Parquet file anywhere in this window',
    samples: 'Or start from a sample',
    opensOn: { tree: 'Tree', impurity: 'Impurity', evaluation: 'Evaluation' },
  },
  samples: {
    penguins: {
      title: 'Penguins',
      description: 'Tell three species apart from the measurements of 344 birds.',
      credit: 'Kristen Gorman and Palmer Station Antarctica LTER (CC0)',
    },
    countries: {
      title: 'Countries',
      description: 'Predict a number: life expectancy in 187 countries, from income and region.',
      credit: 'Free data from gapminder.org (CC BY 4.0)',
    },
    exam: {
      title: 'Who passes the exam?',
      description:
        'Gini and entropy pick different columns, on 20 rows that you can check by hand.',
      credit: 'Made-up data',
    },
    'play-tennis': {
      title: 'Play tennis',
      description: 'The classic ID3 tree, grown by information gain.',
      credit: 'Quinlan, Induction of Decision Trees (1986)',
    },
    'four-classes': {
      title: 'Four classes',
      description:
        '20 predictions that miss the rare classes, so macro, weighted and micro F1 all differ.',
      credit: 'Made-up data',
    },
    'one-in-a-hundred': {
      title: 'One in a hundred',
      description: 'A test that is 99% accurate and finds nobody.',
      credit: 'Made-up data',
    },
  },
};
