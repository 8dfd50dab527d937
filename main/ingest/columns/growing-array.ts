import { sharedArray } from '#main/engine/table/shared-array.ts';

const FIRST_BLOCK = 128;
const LARGEST_BLOCK = 65_536;

interface ArrayClass<Values> {
  new (length: number): Values;
  new (buffer: SharedArrayBuffer): Values;
  readonly BYTES_PER_ELEMENT: number;
}

/** Grows by whole blocks, so that nothing is copied until the length is known. */
export class GrowingArray<Values extends Float64Array | Int32Array> {
  readonly #kind: ArrayClass<Values>;
  readonly #fullBlocks: ArrayLike<number>[] = [];
  #block: Values;
  #used = 0;

  constructor(kind: ArrayClass<Values>) {
    this.#kind = kind;
    this.#block = new kind(FIRST_BLOCK);
  }

  /** Adds room for some values, and returns it to be filled. */
  extend(count: number): Values {
    if (this.#used + count > this.#block.length) {
      this.#fullBlocks.push(this.#block.subarray(0, this.#used));
      const doubled = Math.min(2 * this.#block.length, LARGEST_BLOCK);
      this.#block = new this.#kind(Math.max(count, doubled));
      this.#used = 0;
    }
    return this.#block.subarray(this.#used, (this.#used += count)) as Values;
  }

  /** Moves the values into shared memory, and lets the blocks go. */
  drain(): Values {
    const blocks = [...this.#fullBlocks.splice(0), this.#block.subarray(0, this.#used)];
    this.#used = 0;
    return joinShared(this.#kind, blocks);
  }
}

export function joinShared<Values extends Float64Array | Int32Array | Uint8Array>(
  kind: ArrayClass<Values>,
  blocks: ArrayLike<number>[],
): Values {
  const length = blocks.reduce((sum, block) => sum + block.length, 0);
  const values = sharedArray<Values>(kind, length);
  let at = 0;
  for (const block of blocks) {
    values.set(block, at);
    at += block.length;
  }
  return values;
}
