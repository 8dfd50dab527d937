import { OTHER_ENCODINGS, type EncodingOffer } from '#shared/model/import-preview.ts';
import { InputError } from '#shared/problem.ts';
import type { ByteSource } from './byte-source.ts';
import { decodeLines } from './delimited/decode.ts';
import { openText } from './formats/open-text.ts';

const CHARACTERS_TRIED = 1_000_000;
const SHOWN = { before: 40, length: 200 };

/** Nothing is guessed: the user sees each reading, and picks the one that makes sense. */
export async function offerEncodings(source: ByteSource): Promise<EncodingOffer[]> {
  const { text } = await openText(source, {}, 'whole');
  return Promise.all(
    OTHER_ENCODINGS.map(async (encoding) => {
      try {
        return { encoding, lines: await tellingLines(text, encoding) };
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
