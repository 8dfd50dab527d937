import { sharedArray } from './rows.ts';

/** Strings packed as UTF-8 in shared memory: a million of them cross between threads for free. */
export interface Dictionary {
  bytes: Uint8Array;
  /** Where each string ends in `bytes`. */
  ends: Uint32Array;
}

export function packLevels(levels: readonly string[]): Dictionary {
  const size = levels.reduce((sum, level) => sum + Buffer.byteLength(level), 0);
  const dictionary = {
    bytes: sharedArray(Uint8Array, size),
    ends: sharedArray(Uint32Array, levels.length),
  };
  const buffer = asBuffer(dictionary);
  let end = 0;
  levels.forEach((level, code) => {
    end += buffer.write(level, end);
    dictionary.ends[code] = end;
  });
  return dictionary;
}

export function levelCount(dictionary: Dictionary): number {
  return dictionary.ends.length;
}

export function levelAt(dictionary: Dictionary, code: number): string {
  const { ends } = dictionary;
  return asBuffer(dictionary).toString('utf8', code === 0 ? 0 : ends[code - 1], ends[code]);
}

export function unpackLevels(dictionary: Dictionary): string[] {
  return Array.from(dictionary.ends, (_, code) => levelAt(dictionary, code));
}

function asBuffer({ bytes }: Dictionary): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}
