import { OTHER_ENCODINGS, type EncodingOffer } from '#shared/model/dataset.ts';
import { InputError } from '#shared/problem.ts';
import { firstBytes, memorySource, type ByteSource } from './byte-source.ts';
import { decodeLines } from './delimited/decode.ts';
import { openText } from './formats/open-text.ts';
import { readOpened, type ReadRequest, type ReadResult } from './read-table.ts';

const OPENING_BYTES = 2 ** 20;
const LONGEST_OPENING = 16 * OPENING_BYTES;
const [LINE_FEED, RETURN, QUOTE] = Buffer.from('\n\r"');

export interface Preview extends ReadResult {
  /** Otherwise the rows, types and warnings are those of the opening alone. `sha256` always is. */
  isWhole: boolean;
}

/** Reads a file's first records just as the whole of it would be read. */
export async function previewSource(
  source: ByteSource,
  request: ReadRequest = {},
): Promise<Preview> {
  const opened = await openText(source, request, 'opening');
  for (let size = OPENING_BYTES; ; size *= 4) {
    const bytes = await firstBytes(opened.text, size + 1);
    const isCut = bytes.length > size;
    const encoding = opened.settled?.encoding ?? request.encoding;
    const text = memorySource(isCut ? wholeRecords(bytes, encoding) : bytes);
    try {
      const result = await readOpened({ ...opened, text }, request);
      return { ...result, isWhole: !isCut && !opened.isCut };
    } catch (error) {
      if (!isCut || size >= LONGEST_OPENING || !mayComeOfCutting(error)) throw error;
    }
  }
}

function mayComeOfCutting(error: unknown): boolean {
  const codes = ['unclosed-quote', 'no-data-rows', 'empty-file'];
  return error instanceof InputError && codes.includes(error.problem.code);
}

/** Ends at the last line end outside quotes, or at the last of all where a lone quote misleads. */
function wholeRecords(bytes: Buffer, encoding = ''): Buffer {
  const width = /utf-?16|ucs-2|^unicode(?:f...)?$/i.test(encoding) ? 2 : 1;
  const isBigEndian = /be$|fffe$/i.test(encoding);
  let [lineEnd, recordEnd, isQuoted] = [0, 0, false];
  for (let at = 0; at + width <= bytes.length; at += width) {
    const unit = isBigEndian ? bytes.readUIntBE(at, width) : bytes.readUIntLE(at, width);
    if (unit === QUOTE) isQuoted = !isQuoted;
    if (unit !== LINE_FEED && unit !== RETURN) continue;
    lineEnd = at + width;
    if (!isQuoted) recordEnd = lineEnd;
  }
  return bytes.subarray(0, recordEnd > lineEnd / 2 ? recordEnd : lineEnd);
}

const CHARACTERS_TRIED = 1_000_000;
const SHOWN = { before: 40, length: 200 };

/** Nothing is guessed: the user sees each reading, and picks the one that makes sense. */
export async function offerEncodings(source: ByteSource): Promise<EncodingOffer[]> {
  return Promise.all(
    OTHER_ENCODINGS.map(async (encoding) => {
      try {
        const { text, settled } = await openText(source, { encoding }, 'opening');
        return { encoding, lines: await tellingLines(text, settled?.encoding ?? encoding) };
      } catch (error) {
        if (error instanceof InputError) return { encoding, lines: [] };
        throw error;
      }
    }),
  );
}

/** A line of plain ASCII reads alike in most encodings, so the first other one is shown too. */
async function tellingLines(source: ByteSource, encoding: string): Promise<string[]> {
  let first: string | undefined;
  let telling: string | undefined;
  let tried = 0;
  for await (const text of decodeLines(source, encoding)) {
    first ??= lineAround(text, Math.max(0, text.search(/\S/)));
    const at = telling === undefined ? text.search(/[^\p{ASCII}]/u) : -1;
    if (at >= 0) telling = lineAround(text, at);
    tried += text.length;
    if (telling !== undefined && tried >= CHARACTERS_TRIED) break;
  }
  return [...new Set([first, telling])].filter((line) => line !== undefined);
}

function lineAround(text: string, at: number): string {
  const start = Math.max(text.lastIndexOf('\n', at) + 1, at - SHOWN.before);
  return text.slice(start, start + SHOWN.length).split(/[\r\n]/)[0];
}
