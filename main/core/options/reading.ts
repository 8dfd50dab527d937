import { InvalidArgumentError, Option, type Command } from 'commander';
import { COLUMN_TYPES } from '#shared/model/columns.ts';
import {
  DATE_ORDERS,
  DECIMAL_MARKS,
  DEFAULT_MISSING,
  readingOptionsSchema,
  ROW_KINDS,
  type RowKind,
  type ReadingOptions,
  type TypedColumn,
} from '#shared/model/reading.ts';
import { addPreparingOptions, type PreparingFlags } from './preparing.ts';

export interface ReadingFlags extends Omit<ReadingOptions, 'types'>, PreparingFlags {
  type?: TypedColumn[];
}

export function addReadingOptions(command: Command): Command {
  const options = [
    new Option('--delimiter <character>', 'what parts the cells; also “tab” or “space”').argParser(
      parseDelimiter,
    ),
    new Option('--decimal <mark>', 'the decimal mark').choices(DECIMAL_MARKS),
    new Option('--skip <lines>', 'lines above the table').argParser(parseCount),
    new Option('--header', 'the first row holds the column names'),
    new Option('--no-header', 'the first row is data; columns are column1, column2, …'),
    new Option(
      '--header-rows <count>',
      'the names, and the rows of units or questions under them',
    ).argParser(parseHeaderRows),
    new Option('--row-names', 'a header that is one name short lacks the first'),
    new Option('--no-row-names', 'it lacks the last'),
    new Option(
      '--keep-rows <kind>',
      `read as data: ${ROW_KINDS.join(', ')} or all; repeats`,
    ).argParser((text, kinds: RowKind[] | undefined) => [...(kinds ?? []), ...parseRowKinds(text)]),
    new Option('--encoding <name>', 'a WHATWG label, or cp949 (default: utf-8)'),
    new Option(
      '--missing <token>',
      `a cell that means “no value”; repeats, and replaces ${DEFAULT_MISSING.join(' ')}`,
    ).argParser((token, tokens: string[] | undefined) => [...(tokens ?? []), token]),
    new Option('--date-order <order>', 'day or month first').choices(DATE_ORDERS),
    new Option('--single-spaces', 'with --delimiter space, each space ends a cell, even in a run'),
    new Option('--keep-case', 'keep levels apart that differ only in letter case'),
    new Option('--sheet <name>', 'a workbook’s sheet, by name or number (default: the table’s)'),
    new Option('--skip-bad-rows', 'leave out and count rows with a broken quote or too many cells'),
    new Option('--type <column=type>', `${COLUMN_TYPES.join(', ')}; repeats`).argParser(
      (text, types: TypedColumn[] | undefined) => [...(types ?? []), parseTypedColumn(text)],
    ),
  ];
  for (const option of options) {
    command.addOption(option.helpGroup('Reading a file (unless given, the file itself decides):'));
  }
  return addPreparingOptions(command);
}

export function readingOf(flags: ReadingFlags): ReadingOptions {
  return readingOptionsSchema.strip().parse({ ...flags, types: flags.type });
}

export function parseCount(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number, 0 or more.');
}

function parseHeaderRows(text: string): number {
  if (/^[1-9]\d{0,5}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number, 1 or more.');
}

function parseRowKinds(text: string): RowKind[] {
  const kinds = ROW_KINDS.filter((kind) => text === kind || text === 'all');
  if (kinds.length > 0) return kinds;
  throw new InvalidArgumentError(`Give one of ${ROW_KINDS.join(', ')} or all.`);
}

const NAMED_DELIMITERS = new Map([
  ['tab', '\t'],
  ['\\t', '\t'],
  ['space', ' '],
]);

function parseDelimiter(text: string): string {
  const delimiter = NAMED_DELIMITERS.get(text) ?? text;
  if (readingOptionsSchema.safeParse({ delimiter }).success) return delimiter;
  throw new InvalidArgumentError('Give one character that is not a quote or a line end.');
}

function parseTypedColumn(text: string): TypedColumn {
  const type = COLUMN_TYPES.find((candidate) => text.endsWith(`=${candidate}`));
  if (type) return { name: text.slice(0, text.lastIndexOf('=')), type };
  throw new InvalidArgumentError(`Write COLUMN=TYPE, with one of ${COLUMN_TYPES.join(', ')}.`);
}
