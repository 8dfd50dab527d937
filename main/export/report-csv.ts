import type { Messages } from '#shared/i18n/en/index.ts';
import type { Report } from '#shared/model/report.ts';
import type { Sheet } from '#shared/report/sheet.ts';
import { csvLines } from './csv-lines.ts';
import { outlineOf, type Passage } from './report-outline.ts';

/** Without it, Excel reads UTF-8 in the system's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';
const NEWLINE = '\r\n';

/** Every table whole and unrounded, each under its title, with an empty line between. */
export function reportToCsv(report: Report, text: Messages): string {
  const rows = outlineOf(text, report, true).flatMap((part) => [
    [],
    ...('rows' in part ? sheetRows(part) : passageRows(part)),
  ]);
  return BYTE_ORDER_MARK + csvLines([[report.title], ...rows], NEWLINE) + NEWLINE;
}

function sheetRows({ title, aside, headings, rows, note }: Sheet): unknown[][] {
  return [
    aside ? [title, aside] : [title],
    headings,
    ...rows.map((cells) => cells.map((cell) => (typeof cell === 'string' ? cell : cell.value))),
    ...(note ? [[note]] : []),
  ];
}

function passageRows({ title, paragraphs, list = [], command }: Passage): string[][] {
  return [title, ...paragraphs, ...list, ...(command ? [command] : [])].map((line) => [line]);
}
