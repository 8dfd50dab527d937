import stringWidth from 'string-width';
import { en } from '#shared/i18n/en/index.ts';
import { wordWarning } from '#shared/i18n/notices.ts';
import type { Warning } from '#shared/model/warnings.ts';
import { writeStandardOutput } from './outputs.ts';

export interface OutputFlags {
  json?: boolean;
}

/** The result goes to standard output, as JSON or as text, and its warnings to standard error. */
export function printResult(
  flags: OutputFlags,
  json: object,
  warnings: readonly Warning[],
  text: () => string,
): void {
  const worded = printWarnings(warnings);
  const output = flags.json ? JSON.stringify({ ...json, warnings: worded }) : text();
  writeStandardOutput(`${output}\n`);
}

export function printWarnings(warnings: readonly Warning[]): { code: string; message: string }[] {
  const worded = warnings.map((warning) => ({
    code: warning.code,
    message: wordWarning(en, warning),
  }));
  for (const { message } of worded) process.stderr.write(`Warning: ${printable(message)}\n`);
  return worded;
}

/** A line on the files that were asked for, if any were. */
export function wroteText(...paths: (string | undefined)[]): string[] {
  const written = paths.filter((path) => path !== undefined);
  return written.length > 0 ? [printable(`Wrote ${written.join(' and ')}.`)] : [];
}

/** Users' text must not move the cursor or recolour the terminal. */
export function printable(text: string): string {
  return text.replaceAll(/\p{Cc}/gu, ' ');
}

const FIGURE = /^(?:[-<>]?[\d,.]+(?:e[-+]?\d+)?%?|–|)$/;

/** The first row is the heading. Columns of figures are aligned to the right. */
export function alignedTable(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map(printable));
  const columns = cells[0].map((_, index) => ({
    width: cells.reduce((widest, row) => Math.max(widest, stringWidth(row[index])), 0),
    holdsFigures: cells.slice(1).every((row) => FIGURE.test(row[index])),
  }));
  const pad = (cell: string, index: number): string => {
    const space = ' '.repeat(columns[index].width - stringWidth(cell));
    return columns[index].holdsFigures ? space + cell : cell + space;
  };
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
