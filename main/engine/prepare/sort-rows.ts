// A radix sort. Numbers with a few decimals are scaled to whole ones, which are their own keys.
// Others are sorted by the upper half of each double, then by the lower within runs that tie.

const DIGIT_BITS = 11;
const BUCKETS = 1 << DIGIT_BITS;
const DIGIT_MASK = BUCKETS - 1;
const SIGN = 1 << 31;
const SHORT_RUN = 48;
const MOST_DECIMALS = 9;
const LARGEST_WHOLE = 2 ** 30;

/** Holds the scratch space, so that sorting many columns allocates once. */
export class RowSorter {
  readonly #keys: Int32Array;
  readonly #spareKeys: Int32Array;
  readonly #rows: Uint32Array;
  readonly #starts = new Int32Array(3 * BUCKETS);

  constructor(rowCount: number) {
    this.#keys = new Int32Array(rowCount);
    this.#spareKeys = new Int32Array(rowCount);
    this.#rows = new Uint32Array(rowCount);
  }

  /** Fills `order` with rows by ascending value, NaN last. */
  sort(values: Float64Array, order: Uint32Array): void {
    if (this.#sortAsWholes(values, order)) return;
    const halves = new Int32Array(values.buffer, values.byteOffset, values.length * 2);
    const present = this.#loadUpperHalves(values, halves, order);
    this.#radixSort(order, 0, present);
    this.#sortTies(values, halves, order, present);
  }

  #sortAsWholes(values: Float64Array, order: Uint32Array): boolean {
    let present = -1;
    for (
      let decimals = 0, scale = 1;
      decimals <= MOST_DECIMALS && present < 0;
      decimals++, scale *= 10
    ) {
      present = this.#loadWholes(values, scale, order);
    }
    if (present < 0) return false;
    const keys = this.#keys;
    let lowest = LARGEST_WHOLE;
    let bits = 0;
    for (let at = 0; at < present; at++) lowest = Math.min(lowest, keys[at]);
    for (let at = 0; at < present; at++) bits |= keys[at] -= lowest;
    if (bits >>> (2 * DIGIT_BITS) !== 0) {
      this.#radixSort(order, 0, present);
    } else {
      findBucketStarts(keys, 0, present, this.#starts);
      scatter(keys, this.#rows, this.#spareKeys, order, 0, present, this.#starts, 0);
      scatter(this.#spareKeys, order, keys, this.#rows, 0, present, this.#starts, 1);
      order.set(this.#rows.subarray(0, present));
    }
    return true;
  }

  /** Returns how many rows have a value, or -1 if the scale does not make every one whole. */
  #loadWholes(values: Float64Array, scale: number, order: Uint32Array): number {
    const keys = this.#keys;
    const rows = this.#rows;
    let present = 0;
    let missing = values.length;
    for (let row = 0; row < values.length; row++) {
      const whole = Math.floor(values[row] * scale + 0.5);
      if (whole / scale === values[row] && Math.abs(whole) < LARGEST_WHOLE) {
        keys[present] = whole;
        rows[present++] = row;
      } else if (Number.isNaN(whole)) {
        order[--missing] = row;
      } else {
        return -1;
      }
    }
    return present;
  }

  #loadUpperHalves(values: Float64Array, halves: Int32Array, order: Uint32Array): number {
    const keys = this.#keys;
    const rows = this.#rows;
    let present = 0;
    let missing = values.length;
    for (let row = 0; row < values.length; row++) {
      if (Number.isNaN(values[row])) {
        order[--missing] = row;
      } else {
        const upper = halves[2 * row + 1];
        keys[present] = upper ^ ((upper >> 31) | SIGN);
        rows[present++] = row;
      }
    }
    return present;
  }

  #sortTies(values: Float64Array, halves: Int32Array, order: Uint32Array, present: number): void {
    const sortedKeys = this.#spareKeys;
    for (let from = 0, to = 1; from < present; from = to++) {
      while (to < present && sortedKeys[to] === sortedKeys[from]) to++;
      if (to - from <= SHORT_RUN) insertionSort(values, order, from, to);
      else if (this.#loadLowerHalves(halves, order, from, to)) this.#radixSort(order, from, to);
    }
  }

  /** Returns whether they differ. */
  #loadLowerHalves(halves: Int32Array, order: Uint32Array, from: number, to: number): boolean {
    const keys = this.#keys;
    const flip = halves[2 * order[from] + 1] >> 31;
    let differences = 0;
    for (let at = from; at < to; at++) {
      this.#rows[at] = order[at];
      keys[at] = halves[2 * order[at]] ^ flip;
      differences |= keys[at] ^ keys[from];
    }
    return differences !== 0;
  }

  /** Sorts #rows by #keys, leaving the rows in `order` and their keys in #spareKeys. */
  #radixSort(order: Uint32Array, from: number, to: number): void {
    const starts = this.#starts;
    findBucketStarts(this.#keys, from, to, starts);
    scatter(this.#keys, this.#rows, this.#spareKeys, order, from, to, starts, 0);
    scatter(this.#spareKeys, order, this.#keys, this.#rows, from, to, starts, 1);
    scatter(this.#keys, this.#rows, this.#spareKeys, order, from, to, starts, 2);
  }
}

function findBucketStarts(keys: Int32Array, from: number, to: number, starts: Int32Array): void {
  starts.fill(0);
  for (let at = from; at < to; at++) {
    const key = keys[at];
    starts[key & DIGIT_MASK]++;
    starts[BUCKETS + ((key >>> DIGIT_BITS) & DIGIT_MASK)]++;
    starts[2 * BUCKETS + (key >>> (2 * DIGIT_BITS))]++;
  }
  for (let bucket = 0, next = from; bucket < starts.length; bucket++) {
    if (bucket % BUCKETS === 0) next = from;
    const count = starts[bucket];
    starts[bucket] = next;
    next += count;
  }
}

function scatter(
  keys: Int32Array,
  rows: Uint32Array,
  keysOut: Int32Array,
  rowsOut: Uint32Array,
  from: number,
  to: number,
  starts: Int32Array,
  digit: number,
): void {
  const shift = digit * DIGIT_BITS;
  const firstBucket = digit * BUCKETS;
  for (let at = from; at < to; at++) {
    const key = keys[at];
    const place = starts[firstBucket + ((key >>> shift) & DIGIT_MASK)]++;
    keysOut[place] = key;
    rowsOut[place] = rows[at];
  }
}

function insertionSort(values: Float64Array, order: Uint32Array, from: number, to: number): void {
  for (let next = from + 1; next < to; next++) {
    const row = order[next];
    const value = values[row];
    let place = next;
    for (; place > from && values[order[place - 1]] > value; place--)
      order[place] = order[place - 1];
    order[place] = row;
  }
}
