import type { ByteSource } from '../byte-source.ts';
import { SLOT, type SavDictionary } from './sav-dictionary.ts';

export const SYSTEM_MISSING = -Number.MAX_VALUE;
/** Any other code is a whole number plus the bias. */
const CODE = { padding: 0, end: 252, literal: 253, spaces: 254, missing: 255 };
const SPACE = 0x20;

/** The rows of an SPSS file as they are when not compressed, some whole rows at a time. */
export async function* savRows(
  source: ByteSource,
  dictionary: SavDictionary,
): AsyncGenerator<Buffer> {
  const { rows = Infinity, rowBytes, bias } = dictionary;
  const data = bytesFrom(source, dictionary.dataStart);
  let left = rows;
  let held = Buffer.alloc(0);
  for await (const bytes of bias === undefined ? data : expanded(data, bias, dictionary)) {
    held = Buffer.concat([held, bytes]);
    const count = Math.min(left, Math.floor(held.length / rowBytes));
    yield held.subarray(0, count * rowBytes);
    held = held.subarray(count * rowBytes);
    left -= count;
    if (left === 0) return;
  }
  if (held.length > 0 || (left > 0 && left < Infinity)) throw new Error('rows are missing');
}

async function* bytesFrom(source: ByteSource, start: number): AsyncGenerator<Uint8Array> {
  let before = start;
  for await (const bytes of source.open()) {
    if (bytes.length > before) yield bytes.subarray(before);
    before = Math.max(0, before - bytes.length);
  }
}

/** Eight codes at a time, each for one slot, and after them the slots that no code can stand for. */
async function* expanded(
  data: AsyncIterable<Uint8Array>,
  bias: number,
  { isLittleEndian }: SavDictionary,
): AsyncGenerator<Uint8Array> {
  let held = Buffer.alloc(0);
  for await (const bytes of data) {
    held = Buffer.concat([held, bytes]);
    const slots = new Uint8Array(held.length * SLOT);
    const view = new DataView(slots.buffer);
    let [at, filled] = [0, 0];
    while (at + SLOT <= held.length) {
      let blockEnd = at + SLOT;
      for (let code = at; code < at + SLOT; code++) {
        if (held[code] === CODE.literal) blockEnd += SLOT;
      }
      if (blockEnd > held.length) break;
      for (let next = at, literal = at + SLOT; next < at + SLOT; next++) {
        const code = held[next];
        if (code === CODE.padding) continue;
        if (code === CODE.end) return yield slots.subarray(0, filled);
        if (code === CODE.literal) {
          for (let byte = 0; byte < SLOT; byte++) slots[filled + byte] = held[literal++];
        } else if (code === CODE.spaces) {
          slots.fill(SPACE, filled, filled + SLOT);
        } else {
          const value = code === CODE.missing ? SYSTEM_MISSING : code - bias;
          view.setFloat64(filled, value, isLittleEndian);
        }
        filled += SLOT;
      }
      at = blockEnd;
    }
    held = held.subarray(at);
    yield slots.subarray(0, filled);
  }
  if (held.length > 0) throw new Error('rows are missing');
}
