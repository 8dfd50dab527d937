import type { PackedKind } from '#shared/model/problems.ts';
import type { DecimalMark, FileFormat, ReadingOptions } from '#shared/model/reading.ts';
import type { Warning } from '#shared/model/warnings.ts';
import { InputError } from '#shared/problem.ts';
import type { ByteSource } from '../byte-source.ts';
import type { DeclaredColumn } from '../delimited/plan-columns.ts';

/** How much of a file is going to be read. */
export type Extent = 'whole' | 'opening';

/** A file of any format, as delimited text. */
export interface TableText {
  format: FileFormat;
  text: ByteSource;
  /** What the format decides, whatever the user asked for. */
  settled?: ReadingOptions;
  declared?: DeclaredColumn[];
  /** Of the file itself, where the user may state it; `text` is UTF-8 all the same. */
  encoding?: string;
  warnings?: Warning[];
  sheets?: string[];
  /** The text stops short of the table's end. */
  isCut?: boolean;
}

/** The dialect in which the functions below write. */
export const DIALECT = { delimiter: ',', encoding: 'utf-8' };

export function csvCell(text: string): string {
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvLines(lines: string[]): Buffer {
  return Buffer.from(`${lines.join('\n')}\n`);
}

export function numberText(value: number, decimal: DecimalMark): string {
  if (Number.isNaN(value)) return '';
  // In full, so large a measure would look like a code.
  const text = Math.abs(value) > Number.MAX_SAFE_INTEGER ? value.toExponential() : String(value);
  return decimal === '.' ? text : text.replace('.', decimal);
}

export function clockText(milliseconds: number): string {
  return new Date(milliseconds).toISOString().slice(11, 23).replace('.000', '');
}

/** Whatever a format's library throws, the file is at fault. */
export function asDamage(kind: PackedKind, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const detail = error instanceof Error ? error.message : String(error);
  return new InputError('damaged-file', { kind, detail });
}

export function limitUnpacked(kind: PackedKind, bytes: number, limit: number): void {
  if (bytes > limit) throw new InputError('unpacks-too-large', { kind, limit });
}

export function limitDeclared(unit: 'row' | 'column' | 'cell', count: number, limit: number): void {
  if (count > limit) throw new InputError('declares-too-many', { unit, count, limit });
}
