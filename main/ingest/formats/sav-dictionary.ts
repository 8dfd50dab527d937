// The records before the data of an SPSS system file, as the PSPP developers' guide describes them.
// Texts stay bytes here, because the record that names their encoding comes last.
import { LIMITS } from '#main/engine/data/limits.ts';
import { limitDeclared } from './table-text.ts';

/** A row is made of these, each a double or a piece of a string. */
export const SLOT = 8;

export interface SavVariable {
  name: Buffer;
  /** Bytes of a string; 0 for a number. */
  width: number;
  /** Where its bytes lie in a row. A string of over 255 bytes lies in several places. */
  spans: { start: number; length: number }[];
  /** The type of its print format. */
  format: number;
  missing: Buffer[];
  missingRange?: [low: number, high: number];
  labels: [value: Buffer, label: Buffer][];
  isWeight: boolean;
}

export interface SavDictionary {
  variables: SavVariable[];
  isLittleEndian: boolean;
  /** Of small whole numbers, where the data is compressed. */
  bias?: number;
  rows?: number;
  rowBytes: number;
  dataStart: number;
  encoding?: string;
}

/** The bytes given end before the dictionary does. */
export class CutShort extends Error {}

class Cursor {
  at = 0;
  readonly #bytes: Buffer;
  readonly #isLittleEndian: boolean;

  constructor(bytes: Buffer, isLittleEndian: boolean) {
    this.#bytes = bytes;
    this.#isLittleEndian = isLittleEndian;
  }

  get isAtEnd(): boolean {
    return this.at >= this.#bytes.length;
  }

  take(count: number): Buffer {
    if (count < 0) throw new Error('a negative length');
    if (this.at + count > this.#bytes.length) throw new CutShort('the dictionary is cut short');
    return this.#bytes.subarray(this.at, (this.at += count));
  }

  int(): number {
    return this.#isLittleEndian ? this.take(4).readInt32LE() : this.take(4).readInt32BE();
  }

  double(): number {
    return this.#isLittleEndian ? this.take(SLOT).readDoubleLE() : this.take(SLOT).readDoubleBE();
  }

  /** Bytes after their count. */
  counted(): Buffer {
    return this.take(this.int());
  }

  /** Items after their count. */
  list<Item>(read: () => Item): Item[] {
    const items: Item[] = [];
    for (let left = this.int(); left > 0; left--) items.push(read());
    return items;
  }
}

const RECORD = { variable: 2, labels: 3, labelled: 4, document: 6, extension: 7, end: 999 };
const EXTENSION = {
  machine: 3,
  longNames: 13,
  longStrings: 14,
  encoding: 20,
  longStringLabels: 21,
  longStringMissing: 22,
};
const LAYOUT_CODE_AT = 64;
const HEADER_BYTES = 176;
const DOCUMENT_LINE = 80;

export function readDictionary(bytes: Buffer): SavDictionary {
  const isLittleEndian = bytes[LAYOUT_CODE_AT] !== 0;
  const cursor = new Cursor(bytes, isLittleEndian);
  cursor.take(LAYOUT_CODE_AT + 8);
  const [compression, weightSlot, rows] = [cursor.int(), cursor.int(), cursor.int()];
  const bias = cursor.double();
  cursor.take(HEADER_BYTES - cursor.at);
  limitDeclared('row', rows, LIMITS.rows);

  /** Each slot after a string's first has no variable. */
  const slots: (SavVariable | undefined)[] = [];
  const extensions = new Map<number, Buffer>();
  for (let type = cursor.int(); type !== RECORD.end; type = cursor.int()) {
    if (type === RECORD.variable) slots.push(readVariable(cursor, slots.length, weightSlot - 1));
    else if (type === RECORD.labels) readLabels(cursor, slots);
    else if (type === RECORD.document) cursor.take(cursor.int() * DOCUMENT_LINE);
    else if (type !== RECORD.extension) throw new Error(`a record of type ${type}`);
    else extensions.set(cursor.int(), cursor.take(cursor.int() * cursor.int()));
  }
  cursor.int();

  const extension = (type: number): Buffer => extensions.get(type) ?? Buffer.alloc(0);
  const within = (type: number): Cursor => new Cursor(extension(type), isLittleEndian);
  const segments = slots.filter((variable) => variable !== undefined);
  const variables = joinLongStrings(segments, pairs(extension(EXTENSION.longStrings)));
  if (variables.length === 0) throw new Error('no variables');
  limitDeclared('column', variables.length, LIMITS.columns);
  const longNames = pairs(extension(EXTENSION.longNames));
  for (const variable of variables) {
    const name = longNames.get(keyOf(variable.name));
    if (name) variable.name = Buffer.from(name, 'latin1');
  }
  readLongStringValues(
    variables,
    within(EXTENSION.longStringLabels),
    within(EXTENSION.longStringMissing),
  );
  return {
    variables,
    isLittleEndian,
    bias: compression === 0 ? undefined : bias,
    rows: rows < 0 ? undefined : rows,
    rowBytes: slots.length * SLOT,
    dataStart: cursor.at,
    encoding: keyOf(extension(EXTENSION.encoding)) || codePageName(within(EXTENSION.machine)),
  };
}

const keyOf = (name: Buffer): string => name.toString('latin1').replace(/[ \0]+$/, '');

/** `KEY=value`, parted by tabs. */
function pairs(record: Buffer): Map<string, string> {
  const entries = record.toString('latin1').matchAll(/([^\t=\0]+)=([^\t\0]*)/g);
  return new Map(Array.from(entries, ([, key, value]) => [key, value]));
}

function readVariable(cursor: Cursor, slot: number, weightSlot: number): SavVariable | undefined {
  const [width, hasLabel, missingCount, format] = [0, 1, 2, 3].map(() => cursor.int());
  cursor.int();
  const name = cursor.take(SLOT);
  if (hasLabel) cursor.take(Math.ceil(cursor.int() / 4) * 4);
  if (Math.abs(missingCount) > 3 || width > 255) throw new Error('a faulty variable');
  // A negative count begins with the two ends of a range.
  const missingRange: SavVariable['missingRange'] =
    missingCount < 0 ? [cursor.double(), cursor.double()] : undefined;
  const length = missingCount < 0 ? -missingCount - 2 : missingCount;
  const missing = Array.from({ length }, () => cursor.take(SLOT));
  if (width < 0) return undefined;
  return {
    name,
    width,
    spans: [{ start: slot * SLOT, length: width || SLOT }],
    format: (format >> 16) & 0xff,
    missing,
    missingRange,
    labels: [],
    isWeight: slot === weightSlot,
  };
}

function readLabels(cursor: Cursor, slots: (SavVariable | undefined)[]): void {
  const labels = cursor.list((): [Buffer, Buffer] => {
    const value = cursor.take(SLOT);
    const [length] = cursor.take(1);
    return [value, cursor.take(Math.ceil((length + 1) / SLOT) * SLOT - 1).subarray(0, length)];
  });
  if (cursor.int() !== RECORD.labelled) throw new Error('labels of no variable');
  for (const slot of cursor.list(() => cursor.int())) {
    const variable = slots[slot - 1];
    if (variable) variable.labels = variable.labels.concat(labels);
  }
}

/** A long string has a variable for every this many bytes, though each holds 255. */
const SEGMENT = 252;

function joinLongStrings(segments: SavVariable[], widths: Map<string, string>): SavVariable[] {
  const variables: SavVariable[] = [];
  for (let at = 0; at < segments.length;) {
    const first = segments[at];
    const width = Number(widths.get(keyOf(first.name))) || first.width;
    const own = segments.slice(at, (at += width > 255 ? Math.ceil(width / SEGMENT) : 1));
    variables.push({ ...first, width, spans: own.flatMap(({ spans }) => spans) });
  }
  return variables;
}

/** Strings of over 8 bytes have their labels and missing values in records of their own. */
function readLongStringValues(variables: SavVariable[], labels: Cursor, missing: Cursor): void {
  const byName = new Map(variables.map((each) => [keyOf(each.name).toLowerCase(), each]));
  const named = (cursor: Cursor) => byName.get(keyOf(cursor.counted()).toLowerCase());
  while (!labels.isAtEnd) {
    const variable = named(labels);
    labels.int();
    const list = labels.list((): [Buffer, Buffer] => [labels.counted(), labels.counted()]);
    if (variable) variable.labels = list;
  }
  while (!missing.isAtEnd) {
    const variable = named(missing);
    const [[count], length] = [missing.take(1), missing.int()];
    const values = Array.from({ length: count }, () => missing.take(length));
    if (variable) variable.missing = values;
  }
}

const CODE_PAGE_AT = 28;
const CODE_PAGES: Partial<Record<number, string>> = {
  932: 'shift_jis',
  936: 'gbk',
  949: 'cp949',
  950: 'big5',
  28591: 'windows-1252',
  28592: 'iso-8859-2',
  28605: 'iso-8859-15',
  51949: 'cp949',
  65001: 'utf-8',
};

/** Old files say “ASCII” whatever they hold, which names nothing. */
function codePageName(machine: Cursor): string | undefined {
  if (machine.isAtEnd) return undefined;
  machine.take(CODE_PAGE_AT);
  const page = machine.int();
  return page === 874 || (page >= 1250 && page <= 1258) ? `windows-${page}` : CODE_PAGES[page];
}
