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
  readonly #fullBlocks: Values[] = [];
  #block: Values;
  #used = 0;

  constructor(kind: ArrayClass<Values>) {
    this.#kind = kind;
    this.#block = new kind(FIRST_BLOCK);
  }

  push(value: number): void {
    if (this.#used === this.#block.length) {
      this.#fullBlocks.push(this.#block);
      this.#block = new this.#kind(Math.min(2 * this.#used, LARGEST_BLOCK));
      this.#used = 0;
    }
    this.#block[this.#used++] = value;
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
