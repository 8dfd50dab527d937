import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { InputError } from '#shared/problem.ts';
import { firstBytes, type ByteSource } from '../byte-source.ts';

const LONGEST_LINE = 20_000_000;
const LONE_RETURN = /\r(?!\r?\n)/g;

/** As in the WHATWG standard's “decode”, a byte order mark outranks the label. */
export async function encodingOf(source: ByteSource, label = 'utf-8'): Promise<string> {
  return getBOMEncoding(await firstBytes(source, 3)) ?? label;
}

/** The text in pieces that end at line ends. Every line ends in \n, perhaps after a \r. */
export async function* decodeLines(source: ByteSource, encoding: string): AsyncGenerator<string> {
  const decode = strictDecoder(encoding);
  let unfinished = '';
  for await (const bytes of source.open()) {
    const text = decode(bytes);
    // A \r among the last two characters may yet be followed by its \n.
    const end = text.lastIndexOf('\n') + 1 || text.slice(0, -2).lastIndexOf('\r') + 1;
    if (end > 0) {
      yield withLineFeeds(unfinished + text.slice(0, end));
      unfinished = '';
    }
    unfinished += text.slice(end);
    if (unfinished.length > LONGEST_LINE)
      throw new InputError('line-too-long', { most: LONGEST_LINE });
  }
  unfinished += decode();
  if (unfinished !== '') yield withLineFeeds(`${unfinished}\n`);
}

function withLineFeeds(text: string): string {
  return text.includes('\r') ? text.replace(LONE_RETURN, '\n') : text;
}

function strictDecoder(encoding: string): (bytes?: Uint8Array) => string {
  const decoder = decoderFor(encoding);
  return (bytes) => {
    let text: string;
    try {
      text = decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      throw new InputError('wrong-encoding', { encoding });
    }
    if (text.includes('\0')) throw new InputError('wrong-encoding', { encoding });
    return text;
  };
}

export function decoderFor(encoding: string): InstanceType<typeof TextDecoder> {
  try {
    // The WHATWG standard knows CP949 only by other labels.
    return new TextDecoder(/^cp949$/i.test(encoding) ? 'windows-949' : encoding, { fatal: true });
  } catch {
    throw new InputError('unknown-encoding', { encoding });
  }
}
