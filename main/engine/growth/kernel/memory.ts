// The memory that a thread's WebAssembly loops work in. Growth is synchronous, so they take turns.

import { LIMITS } from '../../data/limits.ts';
import { MOST_CLASSES } from '../../data/training-set.ts';

/** How many entries it can hold at once. */
export const CAPACITY = 1 << 18;

// Byte addresses. Sixteen shuffles of sixteen bytes come first.
export const NODE_COUNTS = 256;
export const LEFT_COUNTS = NODE_COUNTS + 4 * MOST_CLASSES;
export const ENTRIES = LEFT_COUNTS + 4 * MOST_CLASSES;
export const RIGHTS = ENTRIES + 4 * CAPACITY + 16;
export const COSTS = RIGHTS + 4 * CAPACITY + 16;
export const SIDES = COSTS + 8 * LIMITS.columns;
const SIDE_WORDS = Math.ceil(LIMITS.rows / 32);
const PAGES = Math.ceil((SIDES + 4 * SIDE_WORDS) / 2 ** 16);

export const memory = new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });

/** By table row, one bit each: the side of a two-way split. So small, it stays in the cache. */
export const sides = new Int32Array(memory.buffer, SIDES, SIDE_WORDS);
/** Arrays that live here are worked on with no copying. */
export const resident = new Int32Array(memory.buffer, ENTRIES, CAPACITY);
