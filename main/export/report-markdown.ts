import type { Messages } from '#shared/i18n/en/index.ts';
import type { Report } from '#shared/model/report.ts';
import { shownOf, type Sheet } from '#shared/report/sheet.ts';
import { outlineOf, type Passage } from './report-outline.ts';

/** Markup anywhere in a line, and what a viewer would turn into a link or an emoji. */
const MARKUP = /[\\`*_[\]<>&|#~$@]|:(?=\S)|(?<=www)\./gi;
/** What opens a list, a rule or a heading's underline. */
const LINE_OPENER = /^[-+=](?!\d)|(?<=^\d+)[.)](?=\s|$)/;
const LINE_END = /\r\n?|\n/;

export function reportToMarkdown(report: Report, text: Messages): string {
  const { title, data, createdAt } = report;
  const byline = [data.name, text.terms.rows(data.rows), text.reports.savedAt(createdAt)];
  const blocks = outlineOf(text, report, false).flatMap((part) => [
    `## ${inline(part.title)}`,
    ...('rows' in part ? sheetBlocks(part) : passageBlocks(part)),
  ]);
  const all = [`# ${inline(title)}`, inline(byline.join(' · ')), ...blocks];
  return `${all.filter(Boolean).join('\n\n')}\n`;
}

function inline(text: string): string {
  const line = text.split(LINE_END).join(' ').trim();
  return line.replace(MARKUP, '\\$&').replace(LINE_OPENER, '\\$&');
}

function passageBlocks({ paragraphs, list = [], command }: Passage): string[] {
  return [
    ...paragraphs.map((paragraph) => paragraph.split(LINE_END).map(inline).join('  \n')),
    list.map((item, at) => `${at + 1}. ${inline(item)}`).join('\n'),
    command ? fenced(command) : '',
  ];
}

function sheetBlocks({ aside = '', headings, rows, wordColumns = 1, note = '' }: Sheet): string[] {
  const lines = [
    headings.map(inline),
    headings.map((_, column) => (column < wordColumns ? '---' : '--:')),
    ...rows.map((cells) => cells.map(shownOf).map(inline)),
  ];
  return [inline(aside), lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n'), inline(note)];
}

function fenced(command: string): string {
  let fence = '```';
  while (command.includes(fence)) fence += '`';
  return `${fence}sh\n${command}\n${fence}`;
}
