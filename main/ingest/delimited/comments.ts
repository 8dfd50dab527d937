// Lines that are no part of the table, wherever they stand: comments, and Markdown's fences and rules.

import { isNumber } from '../cells/numbers.ts';
import { countLineEnds } from '../cells/records.ts';
import { hasValue, type TableShape } from './table-shape.ts';

const MARKED = /^\s*(?:#|(?:%|\/\/)(?:\s|$))/;
/** A space after the mark tells “# checked” from a ticket “#12” or a colour “#FF0000”. */
const SPACED = /^(?:#+|%|\/\/)\s/;
const BARE_MARK = /^(?:#+|%|\/\/)$/;
const FORMULA_ERROR = /^#[\p{Lu}\d/]+[!?]$/u;
const FENCE = /^ {0,3}(?:`{3,}|~{3,})[ \w-]*\r?$/;
const RULE = /^(?=.*(?:[-=]{3}|:-|-:))[-=+:|\s]+$/;
const PIPE_RULE = /^(?=.*\|)\s*\|?\s*:?-+:?\s*(?:\|\s*:?-+:?\s*)*\|?\s*$/;
const FIRST_CHARACTERS = new Set('#%/`~-=+:| ');

/** A test cheap enough for every row. Only a row that passes it can be a comment, fence or rule. */
export function mayBeMarked(firstCell: string): boolean {
  const isNegative = firstCell[0] === '-' && firstCell[1] >= '0' && firstCell[1] <= '9';
  return !isNegative && FIRST_CHARACTERS.has(firstCell[0]);
}

export const isMarked = (text: string): boolean => MARKED.test(text);
export const isFence = (line: string): boolean => FENCE.test(line);
export const isRule = (line: string): boolean => RULE.test(line);
export const isPipeRule = (line: string): boolean => line.length < 100_000 && PIPE_RULE.test(line);

/** Where spaces part the cells, the mark is a cell of its own. */
export function isSpaced([first]: string[], delimiter: string): boolean {
  return SPACED.test(first) || (delimiter === ' ' && BARE_MARK.test(first));
}

/** A row that starts with a mark is a comment, unless it reads as a row of this table. */
export function isComment(row: string[], shape: TableShape, delimiter: string): boolean {
  const [first] = row;
  if (!isMarked(first) || !hasValue(first) || FORMULA_ERROR.test(first)) return false;
  const above = shape.values(0);
  if (above.filter(isMarked).length * 2 > above.length) {
    // The column's own values start with the mark, so only the space can tell.
    return isSpaced(row, delimiter) && !above.some((cell) => isSpaced([cell], delimiter));
  }
  if (!shape.spans(row)) return true;
  if (shape.holdsMeasures(0)) return isSpaced(row, delimiter) || isNumber(first.slice(1));
  return isSpaced(row, delimiter) && shape.tally(row).measures === 0;
}

/** The number, from 1, of the first line that is a fence and not part of a quoted cell. */
export function fenceLine(text: string): number | undefined {
  for (const { 0: line, index } of text.matchAll(/^ {0,3}(?:```|~~~).*/gm)) {
    const above = text.slice(0, index);
    if (isFence(line) && above.split('"').length % 2 === 1) return countLineEnds(above) + 1;
  }
  return undefined;
}
