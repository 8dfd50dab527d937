import type { ReadingOptions } from '#shared/model/reading.ts';
import type { ByteSource } from '../byte-source.ts';
import { isNumber } from '../cells/numbers.ts';
import { dropLines, parseRecords } from '../cells/records.ts';
import { decodeLines, encodingOf } from '../delimited/decode.ts';
import type { DeclaredColumn } from '../delimited/plan-columns.ts';
import { levelRules, rewrittenText, SCHEMA_DIALECT, type TableText } from './table-text.ts';

interface Variable {
  name: string;
  /** A keyword, a list of levels, or nothing. */
  type: string;
  flags: string[];
}

export interface OrangeHeader {
  delimiter: string;
  lines: number;
  variables: Variable[];
}

const NUMERIC = /^(?:c|continuous|n|numeric)$/;
const DISCRETE = /^(?:d|discrete|categorical)$/;
const STRING = /^(?:s|string|text)$/;
const TIME = /^(?:t|time)$/;
const LEVELS = /(?<!\\) /;
const ROLE = /^(?:class|meta|ignore|weight)$/;
const FLAG = /^(?:[cmiw]|\S+=.*)$/;
const NO_FEATURE = /^(?:m|meta|i|ignore|w|weight)$/;
const LINES_JUDGED = 20;

const words = (text: string): string[] =>
  text.split(LEVELS).flatMap((word) => word.replaceAll('\\ ', ' ') || []);

/** Orange writes the same header over tabs and over commas. */
function openingRows(opening: string): { delimiter: string; rows: string[][] } {
  const lines = opening.split(/\r\n?|\n/, LINES_JUDGED);
  const delimiter = lines[0].includes('\t') ? '\t' : ',';
  const { rows } = parseRecords(`${lines.join('\n')}\n`, delimiter);
  return { delimiter, rows: rows.map((row) => row.map((cell) => cell.trim())) };
}

export function orangeHeader(opening: string): OrangeHeader | undefined {
  const { delimiter, rows } = openingRows(opening);
  if ((rows[0] ?? []).length < 2) return undefined;
  const three = threeRowHeader(rows);
  const variables = three ?? prefixedHeader(rows[0]);
  return variables && { delimiter, lines: three ? 3 : 1, variables };
}

/** Names, types and roles. Rows of data can look like the last two, so one thing must prove them. */
function threeRowHeader([names, types, roles, ...data]: string[][]): Variable[] | undefined {
  if (!roles || types.length > names.length || roles.length > names.length) return undefined;
  const variables = names.map((name, index) => ({
    name,
    type: types[index] ?? '',
    flags: words(roles[index] ?? ''),
  }));
  const isWellFormed = variables.every(
    ({ type, flags }) =>
      (type === '' || [NUMERIC, DISCRETE, STRING, TIME, LEVELS].some((kind) => kind.test(type))) &&
      flags.every((flag) => ROLE.test(flag) || FLAG.test(flag)),
  );
  const isProved = variables.some(({ type, flags }, index) => {
    const below = data.map((row) => row[index] ?? '');
    if (type === 'discrete' || (type !== '' && flags.some((flag) => ROLE.test(flag)))) return true;
    if (NUMERIC.test(type)) return below.some(isNumber);
    const levels = words(type);
    const present = below.filter((cell) => cell !== '' && cell !== '?');
    return (
      levels.length > 1 && present.length > 1 && present.every((cell) => levels.includes(cell))
    );
  });
  return isWellFormed && isProved ? variables : undefined;
}

const PREFIXED = /^(?!#)([cmiw]?)([CDST]?)#([^\s\d].*)$/;

/** `cD#species`. One name such as `C#skill` proves nothing. */
function prefixedHeader(names: string[]): Variable[] | undefined {
  const matches = names.map((name) => PREFIXED.exec(name));
  const marks = matches.reduce((sum, match) => sum + (match ? (match[1] + match[2]).length : 0), 0);
  if (marks < 2) return undefined;
  return names.map((written, index) => {
    const [, flag = '', type = '', name = written] = matches[index] ?? [];
    return { name, type: type.toLowerCase(), flags: [flag] };
  });
}

function declaration({ type, flags }: Variable): DeclaredColumn {
  // To Orange a string is never a feature, whatever its role.
  const isApart = STRING.test(type) || flags.some((flag) => NO_FEATURE.test(flag));
  return {
    ...(NUMERIC.test(type) && { type: 'number' }),
    ...((DISCRETE.test(type) || LEVELS.test(type)) && { type: 'category' }),
    ...(STRING.test(type) && { isString: true }),
    ...(isApart && { identifier: true }),
  };
}

/** `found` comes of bytes that were decoded loosely; names and levels are read again, strictly. */
export async function openOrange(
  source: ByteSource,
  found: OrangeHeader,
  options: ReadingOptions,
): Promise<TableText> {
  const encoding = await encodingOf(source, options.encoding);
  let opening = '';
  for await (const piece of decodeLines(source, encoding)) {
    opening += piece;
    if (opening.split('\n', LINES_JUDGED + 1).length > LINES_JUDGED) break;
  }
  const { delimiter, lines, variables } = orangeHeader(opening) ?? found;
  const names = variables.map(({ name }) => `"${name.replaceAll('"', '""')}"`).join(delimiter);
  const text = rewrittenText('orange', source, async function* (counted) {
    // Every line stays where it was, so that a warning's line is the file's.
    yield ['\n'.repeat(lines - 1) + names];
    let toDrop = lines;
    for await (const piece of decodeLines(counted, encoding)) {
      const rest = dropLines(piece, toDrop);
      if (toDrop > 0) toDrop -= piece.split('\n', toDrop + 1).length - 1;
      if (rest !== '') yield [rest.slice(0, -1)];
    }
  });
  const levels = variables.map(({ type }) => (LEVELS.test(type) ? words(type) : []));
  return {
    format: 'orange',
    text,
    settled: { ...SCHEMA_DIALECT, delimiter, ...levelRules(levels, options) },
    declared: variables.map(declaration),
    encoding,
  };
}
