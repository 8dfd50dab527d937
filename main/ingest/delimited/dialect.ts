import { parseRecords, type ParsedRecords } from '../cells/records.ts';

/** How a line is cut into cells. */
export interface Dialect {
  delimiter: string;
  /**
   * Unless set, each delimiter ends a cell. `runs`: any run of spaces and tabs does. `gaps`: only a
   * tab or a run of two or more, so that a cell may hold words. `markdown`: a pipe table.
   */
  style?: 'runs' | 'gaps' | 'markdown';
}

/** Each style is rewritten as ordinary delimited text, line for line, so that one parser reads all. */
export function splitRecords(text: string, dialect: Dialect, firstLine = 1): ParsedRecords {
  const { delimiter, style } = dialect;
  if (!style) return parseRecords(text, delimiter, firstLine);
  if (style === 'markdown') return parseRecords(text.replace(/.+/g, quotePiped), '|', firstLine);
  return parseRecords(spacesToTabs(text, style), '\t', firstLine);
}

/** R escapes a quote with a backslash. The text may end inside quotes, where it was cut into chunks. */
const QUOTED = String.raw`(?<!\S)"[^"]*(?:(?:(?<=\\)"|"")[^"]*)*"?`;
const SPACING = {
  runs: new RegExp(`${QUOTED}|[ \\t]+`, 'g'),
  gaps: new RegExp(`${QUOTED}|[ \\t]{2,}|\\t|^ `, 'gm'),
};

function spacesToTabs(text: string, style: keyof typeof SPACING): string {
  return text.replace(SPACING[style], (found, at: number) => {
    if (found.startsWith('"')) return found.replaceAll('\\"', '""');
    const isMargin = at === 0 || text[at - 1] === '\n' || '\r\n'.includes(text[at + found.length]);
    return isMargin ? '' : '\t';
  });
}

/** Markdown has no quoting, only `\|` for a pipe. */
function quotePiped(line: string): string {
  return line
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) => `"${cell.replaceAll('\\|', '|').replaceAll('"', '""')}"`)
    .join('|');
}
