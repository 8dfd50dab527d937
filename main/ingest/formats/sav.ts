import { LIMITS } from '#main/engine/data/limits.ts';
import type { ColumnType } from '#shared/model/columns.ts';
import type { DecimalMark } from '#shared/model/reading.ts';
import { InputError } from '#shared/problem.ts';
import { firstBytes, type ByteSource } from '../byte-source.ts';
import { matchNames, nameColumns } from '../columns/column-names.ts';
import { decoderFor } from '../delimited/decode.ts';
import type { DeclaredColumn, ReadRequest } from '../delimited/plan-columns.ts';
import {
  CutShort,
  readDictionary,
  SLOT,
  type SavDictionary,
  type SavVariable,
} from './sav-dictionary.ts';
import { savRows, SYSTEM_MISSING } from './sav-rows.ts';
import {
  asDamage,
  csvCell,
  durationText,
  levelRules,
  momentText,
  numberText,
  rewrittenText,
  SCHEMA_DIALECT,
  type TableText,
} from './table-text.ts';

/** DATE, DATETIME, ADATE, JDATE, MOYR, QYR, WKYR, EDATE, SDATE, YMDHMS: seconds from the epoch. */
const DATE_FORMATS = new Set([20, 22, 23, 24, 28, 29, 30, 38, 39, 41]);
/** TIME, DTIME, MTIME: seconds. */
const TIME_FORMATS = new Set([21, 25, 40]);
const EPOCH = Date.UTC(1582, 9, 14);

interface SavColumn {
  name: string;
  declared: DeclaredColumn;
  levels?: string[];
  /** Of the row that begins at `at`. */
  cell(rows: Buffer, at: number): string;
}

interface Context {
  decimal: DecimalMark;
  decode: (bytes: Buffer, mayBeCut?: boolean) => string;
  double: (bytes: Buffer, at?: number) => number;
  /** The first rows. */
  sample: Buffer;
  rowBytes: number;
}

export async function openSav(source: ByteSource, request: ReadRequest): Promise<TableText> {
  try {
    const dictionary = await dictionaryOf(source);
    const { variables, rowBytes, isLittleEndian } = dictionary;
    const { decimal = '.', types = [], trainedTypes = [] } = request;
    const encoding = request.encoding ?? dictionary.encoding?.toLowerCase() ?? 'utf-8';
    const context: Context = {
      decimal,
      decode: textDecoder(encoding),
      double: (bytes, at) => (isLittleEndian ? bytes.readDoubleLE(at) : bytes.readDoubleBE(at)),
      sample: await firstRows(source, dictionary),
      rowBytes,
    };
    const stated = new Map(
      [...types, ...trainedTypes].map(({ name, type }) => [name.normalize(), type]),
    );
    const names = variables.map(({ name }) => context.decode(name, name.length === SLOT));
    const known = matchNames(
      nameColumns(names),
      trainedTypes.map(({ name }) => name),
    );
    const columns = variables.map((variable, index): SavColumn => {
      const column =
        variable.width > 0
          ? stringColumn(variable, context)
          : numberColumn(variable, context, stated.get(known[index].name));
      if (variable.isWeight) column.declared.identifier = true;
      return { name: names[index], ...column };
    });
    const text = rewrittenText('sav', source, async function* (counted) {
      yield [columns.map(({ name }) => csvCell(name)).join(',')];
      for await (const rows of savRows(counted, dictionary)) {
        yield Array.from({ length: rows.length / rowBytes }, (_, row) =>
          columns.map((column) => column.cell(rows, row * rowBytes)).join(','),
        );
      }
    });
    const levels = columns.map((column) => column.levels ?? []);
    return {
      format: 'sav',
      text,
      settled: { ...SCHEMA_DIALECT, decimal, ...levelRules(levels, request) },
      declared: columns.map(({ declared }) => declared),
      encoding,
    };
  } catch (error) {
    throw asDamage('sav', error);
  }
}

/** Nothing says how long a dictionary is. */
async function dictionaryOf(source: ByteSource): Promise<SavDictionary> {
  for (let size = 2 ** 20; ; size *= 4) {
    const bytes = await firstBytes(source, size);
    try {
      return readDictionary(bytes);
    } catch (error) {
      const hasMore = bytes.length === size && size < LIMITS.savDictionaryBytes;
      if (!(error instanceof CutShort && hasMore)) throw error;
    }
  }
}

const SAMPLE = { rows: 10_000, bytes: 16 * 2 ** 20 };

async function firstRows(source: ByteSource, dictionary: SavDictionary): Promise<Buffer> {
  const { rowBytes } = dictionary;
  const count = Math.min(SAMPLE.rows, Math.ceil(SAMPLE.bytes / rowBytes));
  return firstBytes({ size: 0, open: () => savRows(source, dictionary) }, count * rowBytes);
}

/** SPSS cuts a text to its room, even within a character. */
function textDecoder(encoding: string): Context['decode'] {
  let decoder = decoderFor(encoding);
  return (bytes, mayBeCut) => {
    let end = bytes.length;
    while (end > 0 && (bytes[end - 1] === 0x20 || bytes[end - 1] === 0)) end--;
    const stream = mayBeCut && end === bytes.length && bytes[end - 1] > 0x7f;
    try {
      const text = decoder.decode(bytes.subarray(0, end), { stream });
      if (stream) decoder = decoderFor(encoding);
      return text.replaceAll('\0', '');
    } catch {
      throw new InputError('wrong-encoding', { encoding });
    }
  };
}

const SHORTEST_CUT_LABEL = 60;

/** Values that share a label stay apart. */
function labelsOf<Value>(
  { labels }: SavVariable,
  valueOf: (bytes: Buffer) => Value | undefined,
  { decode }: Context,
): Map<Value, string> {
  const texts = new Map<Value, string>();
  for (const [bytes, label] of labels) {
    const [value, text] = [
      valueOf(bytes),
      decode(label, label.length >= SHORTEST_CUT_LABEL).trim(),
    ];
    if (value !== undefined && text !== '') texts.set(value, text);
  }
  const counts = new Map<string, number>();
  for (const text of texts.values()) counts.set(text, (counts.get(text) ?? 0) + 1);
  for (const [value, text] of texts) {
    if (counts.get(text) !== 1) texts.set(value, `${text} (${String(value)})`);
  }
  return texts;
}

function stringColumn(variable: SavVariable, context: Context): Omit<SavColumn, 'name'> {
  const { spans, width } = variable;
  const missing = new Set(variable.missing.map((bytes) => context.decode(bytes, true)));
  const valueOf = (bytes: Buffer): string | undefined => {
    const text = context.decode(bytes.subarray(0, width), true);
    return missing.has(text) ? undefined : text;
  };
  const labels = labelsOf(variable, valueOf, context);
  return {
    declared: { isString: true },
    levels: [...labels.values()],
    cell(rows, at) {
      const pieces = spans.map(({ start, length }) =>
        rows.subarray(at + start, at + start + length),
      );
      const text = valueOf(pieces.length === 1 ? pieces[0] : Buffer.concat(pieces));
      return text === undefined ? '' : csvCell(labels.get(text) ?? text);
    },
  };
}

function numberColumn(
  variable: SavVariable,
  context: Context,
  stated?: ColumnType,
): Omit<SavColumn, 'name'> {
  const { double, decimal, sample, rowBytes } = context;
  const { spans, format, missingRange: [low, high] = [Infinity, -Infinity] } = variable;
  const [{ start }] = spans;
  const missing = [SYSTEM_MISSING, NaN, ...variable.missing.map((bytes) => double(bytes))];
  const valueOf = (bytes: Buffer, at = 0): number | undefined => {
    const value = double(bytes, at);
    return missing.includes(value) || (value >= low && value <= high) ? undefined : value;
  };
  const spelling = (spell: (value: number) => string) => (rows: Buffer, at: number) => {
    const value = valueOf(rows, at + start);
    return value === undefined ? '' : csvCell(spell(value));
  };
  if (DATE_FORMATS.has(format)) {
    const cell = spelling((seconds) => momentText(EPOCH + Math.round(seconds * 1000)));
    return { declared: { type: 'date' }, cell };
  }
  if (TIME_FORMATS.has(format)) {
    return { declared: {}, cell: spelling((seconds) => durationText(seconds * 1000)) };
  }
  const labels = labelsOf(variable, valueOf, context);
  const seen = new Set<number>();
  for (let at = start; labels.size > 0 && at < sample.length; at += rowBytes) {
    const value = valueOf(sample, at);
    if (value !== undefined) seen.add(value);
  }
  if (stated ? stated === 'number' : !areCodes(seen, labels)) {
    return { declared: { type: 'number' }, cell: spelling((value) => numberText(value, decimal)) };
  }
  return {
    declared: { type: 'category' },
    levels: [...labels.values()],
    cell: spelling((value) => labels.get(value) ?? numberText(value, decimal)),
  };
}

/** A measure may have a label or two, as “90 or older” or the ends of a scale; codes mostly have one. */
function areCodes(values: Set<number>, labels: Map<number, string>): boolean {
  const labelled = [...values].filter((value) => labels.has(value)).length;
  return labels.size > 0 && (values.size === 0 || labelled * 2 > values.size);
}
