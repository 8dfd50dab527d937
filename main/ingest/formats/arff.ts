import { LIMITS } from '#main/engine/data/limits.ts';
import type { ReadingOptions } from '#shared/model/reading.ts';
import { InputError } from '#shared/problem.ts';
import type { ByteSource } from '../byte-source.ts';
import { excerpt } from '../cells/records.ts';
import { decodeLines, encodingOf } from '../delimited/decode.ts';
import type { DeclaredColumn } from '../delimited/plan-columns.ts';
import { dateSpeller } from './arff-dates.ts';
import {
  csvCell,
  levelRules,
  limitDeclared,
  rewrittenText,
  SCHEMA_DIALECT,
  type TableText,
} from './table-text.ts';

/** Comments, then the first declaration. */
export function isArff(opening: string): boolean {
  return /^\s*@relation\s/i.test(/^[ \t]*[^%\s].*\s?/m.exec(opening)?.[0] ?? '');
}

interface Attribute {
  name: string;
  declared: DeclaredColumn;
  levels?: string[];
  /** The cell that a sparse row leaves out. */
  zero: string;
  spell?: (text: string) => string;
}

interface Header {
  attributes: Attribute[];
  /** The line of `@data`. */
  lines: number;
  hasWeights: boolean;
}

const CELLS_AT_ONCE = 50_000;

export async function openArff(source: ByteSource, options: ReadingOptions): Promise<TableText> {
  const encoding = await encodingOf(source, options.encoding);
  const header = await readHeader(source, encoding);
  const { attributes, hasWeights } = header;
  const weight: Attribute = { name: 'weight', declared: { identifier: true }, zero: '' };
  const columns = hasWeights ? [...attributes, weight] : attributes;
  const names = columns.map(({ name }) => csvCell(name)).join(',');
  // Every line stays where it was, so that a warning's line is the file's.
  const text = rewrittenText('arff', source, async function* (counted) {
    let line = 0;
    for await (const piece of decodeLines(counted, encoding)) {
      const lines = linesOf(piece);
      // A piece of sparse rows may stand for far more cells than memory holds.
      const step = Math.ceil(CELLS_AT_ONCE / columns.length);
      for (let at = 0; at < lines.length; at += step) {
        yield lines.slice(at, at + step).map((written) => {
          if (++line > header.lines) return rowText(written, line, header);
          return line === header.lines ? names : '';
        });
      }
    }
  });
  const levels = attributes.map((attribute) => attribute.levels ?? []);
  return {
    format: 'arff',
    text,
    settled: { ...SCHEMA_DIALECT, decimal: '.', ...levelRules(levels, options) },
    declared: columns.map(({ declared }) => declared),
    encoding,
  };
}

const linesOf = (piece: string): string[] => piece.split(/\r?\n/).slice(0, -1);

const ROWS_FOR_WEIGHTS = 1000;
const WEIGHTED = /[,\s}]\s*\{[^{}\s]+\}\s*$/;

async function readHeader(source: ByteSource, encoding: string): Promise<Header> {
  const header: Header = { attributes: [], lines: 0, hasWeights: false };
  let line = 0;
  for await (const piece of decodeLines(source, encoding)) {
    for (const text of linesOf(piece)) {
      line++;
      if (header.lines > 0) {
        if (line > header.lines + ROWS_FOR_WEIGHTS) return header;
        header.hasWeights ||= !text.includes('%') && WEIGHTED.test(text);
      } else if (/^\s*@data\b/i.test(text)) {
        if (header.attributes.length === 0) throw badLine(text, line);
        header.lines = line;
      } else if (/^\s*@attribute\b/i.test(text)) {
        limitDeclared('column', header.attributes.push(readAttribute(text, line)), LIMITS.columns);
      } else if (!/^\s*(?:$|[%@])/.test(text)) {
        throw badLine(text, line);
      }
    }
  }
  if (header.lines === 0)
    throw new InputError('damaged-file', { kind: 'arff', detail: 'no @data' });
  return header;
}

function readAttribute(text: string, line: number): Attribute {
  const [, written = '', type = '', ...rest] = tokens(text, line);
  const name = unquoted(written);
  if (type === '{' && rest.at(-1) === '}') {
    const levels = rest.slice(0, -1).map(unquoted);
    return { name, declared: { type: 'category' }, levels, zero: csvCell(levels[0] ?? '') };
  }
  if (/^(?:numeric|real|integer)\b/i.test(type)) {
    return { name, declared: { type: 'number' }, zero: '0' };
  }
  if (/^string$/i.test(type)) return { name, declared: { isString: true }, zero: '' };
  if (/^date$/i.test(type)) {
    const spell = rest.length > 0 ? dateSpeller(rest.map(unquoted).join(' ')) : undefined;
    return { name, declared: spell ? { type: 'date' } : {}, zero: '1970-01-01', spell };
  }
  if (/^relational$/i.test(type)) throw new InputError('relational-attribute', { column: name });
  throw badLine(text, line);
}

/** A row with too many or too few values is passed on, and judged like any row of text. */
function rowText(text: string, line: number, { attributes, hasWeights }: Header): string {
  const values = tokens(text, line);
  if (values.length === 0) return '';
  const isWeighted = values.length > 3 && values.at(-3) === '{' && values.at(-1) === '}';
  if (isWeighted && !hasWeights) throw badLine(text, line);
  const weight = isWeighted ? values.splice(-3)[1] : '1';
  const cellOf = (token: string, index: number): string => {
    if (token === '{' || token === '}') throw badLine(text, line);
    if (token === '?') return '';
    return csvCell(attributes[index]?.spell?.(unquoted(token)) ?? unquoted(token));
  };
  let cells: string[];
  if (values[0] === '{') {
    if (values.at(-1) !== '}' || values.length % 2 === 1) throw badLine(text, line);
    cells = attributes.map(({ zero }) => zero);
    for (let at = 1; at < values.length - 1; at += 2) {
      const index = /^\d+$/.test(values[at]) ? +values[at] : Infinity;
      if (index >= cells.length) throw badLine(text, line);
      cells[index] = cellOf(values[at + 1], index);
    }
  } else {
    cells = values.map(cellOf);
  }
  if (hasWeights && cells.length >= attributes.length) cells.push(weight);
  return cells.join(',');
}

/** As in Weka, commas and white space alike part the values. A quote that never closes stands alone. */
const TOKEN = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|%.*|[{}'"]|[^ \t,{}%]+/g;

function tokens(text: string, line: number): string[] {
  const found: string[] = text.match(TOKEN) ?? [];
  if (found.at(-1)?.startsWith('%')) found.pop();
  if (found.includes("'") || found.includes('"')) throw badLine(text, line);
  return found;
}

const ESCAPES: Partial<Record<string, string>> = { n: '\n', r: '\r', t: '\t' };

function unquoted(token: string): string {
  if (token[0] !== "'" && token[0] !== '"') return token;
  return token.slice(1, -1).replace(/\\(.)/g, (_, letter: string) => ESCAPES[letter] ?? letter);
}

function badLine(text: string, line: number): InputError {
  return new InputError('bad-arff-line', { line, text: excerpt(text.trim()) });
}
