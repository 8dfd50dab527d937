import { freemem, totalmem } from 'node:os';
import { getHeapStatistics } from 'node:v8';
import { LIMITS } from '#main/engine/data/limits.ts';
import { InputError } from '#shared/problem.ts';

const CELLS_BETWEEN_LOOKS = 100_000;
/** A forecast from the first rows is rough, so only a table far too long is refused on it. */
const FORECAST_SLACK = 1.5;
/** A number takes 8 bytes, and the compressed source is kept beside it. */
const PEAK_BYTES_PER_CELL = 12;
const FULLEST_HEAP = 0.6;

/** macOS counts its file cache as memory in use, though it gives that up on demand. */
const freeBytes = (): number => (process.platform === 'darwin' ? totalmem() : freemem());

export function refuseWidth(columns: number): void {
  const most = LIMITS.columns;
  if (columns > most) throw new InputError('table-too-wide', { columns, most });
}

/** Refuses a table that is too large as soon as its first rows show that it will be. */
export class SizeGuard {
  readonly #width: number;
  readonly #free: number;
  /** A forecast for the whole file; 0 until enough has been read to make one. */
  expectedRows = 0;
  #rows = 0;
  #cellsSinceLook = 0;

  constructor(width: number, free = freeBytes()) {
    this.#width = width;
    this.#free = free;
  }

  admit(count: number, shareRead: number): void {
    this.#rows += count;
    this.#cellsSinceLook += count * this.#width;
    if (this.#cellsSinceLook < CELLS_BETWEEN_LOOKS && this.#rows <= LIMITS.rows) return;
    this.#cellsSinceLook = 0;
    const forecast = this.#rows / shareRead;
    if (this.#rows > LIMITS.rows || forecast > LIMITS.rows * FORECAST_SLACK) {
      throw new InputError('table-too-long', { most: LIMITS.rows });
    }
    const needed = forecast * this.#width * PEAK_BYTES_PER_CELL;
    if (needed > this.#free)
      throw new InputError('not-enough-memory', { needed, free: this.#free });
    this.expectedRows = forecast;
    const heap = getHeapStatistics();
    if (heap.used_heap_size > FULLEST_HEAP * heap.heap_size_limit) {
      throw new InputError('too-much-text', { rows: this.#rows });
    }
  }
}
