import type { Cell } from './dataset.ts';
import type { FileFormat, Reading, TypedColumn } from './reading.ts';
import type { Warning } from './warnings.ts';

/** Offered where a file is not UTF-8. */
export const OTHER_ENCODINGS = [
  'cp949',
  'windows-1252',
  'shift_jis',
  'gbk',
  'utf-16le',
  'utf-16be',
] as const;

/** How the opening of a file reads. */
export interface ImportPreview {
  format: FileFormat;
  reading: Reading;
  columns: TypedColumn[];
  firstRows: Cell[][];
  /** Null where the file goes on past what was read. */
  rows: number | null;
  sheets: string[];
  warnings: Warning[];
}

export interface EncodingOffer {
  encoding: (typeof OTHER_ENCODINGS)[number];
  /** The first line, then the first that is not ASCII. Empty where the bytes cannot be read so. */
  lines: string[];
}
