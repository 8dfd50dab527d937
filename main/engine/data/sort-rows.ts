// A radix sort. Numbers with a few decimals are scaled to whole ones, which are their own keys.
// Others are sorted by the upper half of each double, then by the lower within runs that tie.

import { radixSort } from './radix-sort.ts';

const SIGN = 1 << 31;
const SHORT_RUN = 48;
const MOST_DECIMALS = 9;
const LARGEST_WHOLE = 2 ** 30;

/** Holds the scratch space, so that sorting many columns allocates once. */
export class RowSorter {
  /** A key, then its row, for each row that has a value. */
  readonly #pairs: Int32Array;
  readonly #spare: Int32Array;
  #lowestKey = 0;
  #highestKey = 0;

  constructor(rowCount: number) {
    this.#pairs = new Int32Array(2 * rowCount);
    this.#spare = new Int32Array(2 * rowCount);
  }

  /** Fills `order` with rows by ascending value, NaN last. */
  sort(values: Float64Array, order: Uint32Array): void {
    for (let decimals = 0, scale = 1; decimals <= MOST_DECIMALS; decimals++, scale *= 10) {
      const count = this.#loadWholes(values, scale, order);
      if (count < 0) continue;
      const range = { lowest: this.#lowestKey, span: this.#highestKey - this.#lowestKey };
      radixSort(this.#pairs, this.#spare, order.subarray(0, count), range);
      return;
    }
    const halves = new Int32Array(values.buffer, values.byteOffset, values.length * 2);
    const present = order.subarray(0, this.#loadUpperHalves(values, halves, order));
    radixSort(this.#pairs, this.#spare, present);
    this.#sortTies(values, halves, present);
  }

  /** Returns how many rows have a value, or -1 if the scale does not make every one whole. */
  #loadWholes(values: Float64Array, scale: number, order: Uint32Array): number {
    const pairs = this.#pairs;
    let filled = 0;
    let missing = values.length;
    let lowest = LARGEST_WHOLE;
    let highest = -LARGEST_WHOLE;
    for (let row = 0; row < values.length; row++) {
      const value = values[row];
      const whole = Math.floor(value * scale + 0.5);
      if (whole / scale === value && Math.abs(whole) < LARGEST_WHOLE) {
        const key = whole | 0;
        pairs[filled++] = key;
        pairs[filled++] = row;
        if (key < lowest) lowest = key;
        if (key > highest) highest = key;
      } else if (Number.isNaN(value)) {
        order[--missing] = row;
      } else {
        return -1;
      }
    }
    this.#lowestKey = lowest;
    this.#highestKey = highest;
    return missing;
  }

  #loadUpperHalves(values: Float64Array, halves: Int32Array, order: Uint32Array): number {
    const pairs = this.#pairs;
    let filled = 0;
    let missing = values.length;
    for (let row = 0; row < values.length; row++) {
      if (Number.isNaN(values[row])) {
        order[--missing] = row;
      } else {
        const upper = halves[2 * row + 1];
        pairs[filled++] = upper ^ ((upper >> 31) | SIGN);
        pairs[filled++] = row;
      }
    }
    return missing;
  }

  #sortTies(values: Float64Array, halves: Int32Array, order: Uint32Array): void {
    // All the look-ups come first, so that their cache misses overlap.
    const sorted = new Float64Array(order.length);
    for (let at = 0; at < order.length; at++) sorted[at] = values[order[at]];
    const sortedHalves = new Int32Array(sorted.buffer);
    for (let from = 0, to = 1; from < order.length; from = to++) {
      let areEqual = true;
      for (; to < order.length && sortedHalves[2 * to + 1] === sortedHalves[2 * from + 1]; to++) {
        areEqual &&= sorted[to] === sorted[from];
      }
      if (areEqual) continue;
      if (to - from <= SHORT_RUN) insertionSort(sorted, order, from, to);
      else this.#sortByLowerHalves(halves, order.subarray(from, to));
    }
  }

  #sortByLowerHalves(halves: Int32Array, run: Uint32Array): void {
    const flip = halves[2 * run[0] + 1] >> 31;
    for (let at = 0; at < run.length; at++) {
      this.#pairs[2 * at] = halves[2 * run[at]] ^ flip;
      this.#pairs[2 * at + 1] = run[at];
    }
    radixSort(this.#pairs, this.#spare, run);
  }
}

function insertionSort(values: Float64Array, order: Uint32Array, from: number, to: number): void {
  for (let next = from + 1; next < to; next++) {
    const row = order[next];
    const value = values[next];
    let place = next;
    for (; place > from && values[place - 1] > value; place--) {
      order[place] = order[place - 1];
      values[place] = values[place - 1];
    }
    order[place] = row;
    values[place] = value;
  }
}
