import { NONE } from '#shared/model/tree.ts';
import type { SortedInput } from '../../data/training-set.ts';
import type { NodeRows } from './node-rows.ts';
import { addTotals, copyTotals, PARTS, ROWS, WEIGHT } from './totals.ts';
import { isBetweenValues, walkFor, type Cut, type Walk, type Walker } from './walks.ts';

/** Moves the first `count` bins to the left in turn, and notes every cut that beats the bar. */
export function scanBins(
  node: NodeRows,
  bins: Float64Array,
  offsets: Int32Array,
  count: number,
  left: Float64Array,
  cut: Cut,
): void {
  for (let at = 0; at < count - 1; at++) {
    addTotals(left, bins, offsets[at], node.stride);
    const merit = node.meritOf(left);
    if (merit > cut.bar) cut.improve(at, merit, node);
  }
}

const SHORTEST_LEAP = 24;
const STEPS_PER_WALK = 64;
const ROWS_WORTH_SCOUTING = 1500;
const SCOUTED_CUTS = 24;
const SCOUTING_MARGIN = 1e-7;
/** Of the leap that would just reach the bar if impurity were spread evenly over the rows. */
const CAUTION = 0.75;
const MOST_CLASSES_FOR_CORNERS = 6;

/**
 * Finds the best cut along one column's order, leaping over stretches that cannot hold it.
 *
 * More rows never lower a side's cost. So no cut within a stretch can beat leaving the whole
 * stretch out of both sides, and to know that takes only a count of its classes.
 */
export class SortedScan implements Walker {
  order: Int32Array = new Int32Array();
  input!: SortedInput;
  readonly node: NodeRows;
  readonly left: Float64Array;
  readonly cut: Cut;
  readonly #ahead: Float64Array;
  readonly #corner: Float64Array;

  constructor(node: NodeRows, left: Float64Array, cut: Cut) {
    this.node = node;
    this.left = left;
    this.cut = cut;
    this.#ahead = node.newTotals();
    this.#corner = node.newTotals();
  }

  /** `left` holds the rows that start on the left. Those up to `end` have a value. */
  scan(order: Int32Array, input: SortedInput, end: number): void {
    const { node } = this;
    this.order = order;
    this.input = input;
    const last = end - 1;
    const walk = walkFor(node);
    if (node.data.shares && node.present.length <= MOST_CLASSES_FOR_CORNERS && !node.byRatio)
      return this.#scanByCorners(walk, last);
    const canLeap = node.data.classCount > 0 && !node.byRatio;
    const steps = canLeap ? STEPS_PER_WALK + 4 * node.stride : last;
    let mayScout = canLeap && last - node.start > ROWS_WORTH_SCOUTING;
    for (let at = node.start; at < last;) {
      const leapt = canLeap && last - at > SHORTEST_LEAP ? this.#leap(at, last) : 0;
      const next = leapt > 0 ? at + leapt : Math.min(last, at + steps);
      if (leapt === 0) walk(this, at, next);
      at = next;
      if (mayScout && this.cut.at !== NONE) {
        this.#scout(at, last);
        mayScout = false;
      }
    }
  }

  /** Each cut among fractions of rows is dear to try, so a dearer but closer bound pays. */
  #scanByCorners(walk: Walk, last: number): void {
    const { node, left } = this;
    const ahead = this.#ahead;
    const shortest = 1 << node.present.length;
    let mayScout = last - node.start > 8 * SCOUTED_CUTS;
    for (let at = node.start, length = 2 * shortest; at < last;) {
      const next = Math.min(last, at + length);
      copyTotals(ahead, left, 0, node.stride);
      node.addClasses(ahead, this.order, at, next);
      if (!this.#mayBeatBar(ahead)) {
        copyTotals(left, ahead, 0, node.stride);
        length += length >> 2;
      } else if (length > shortest) {
        length = Math.max(shortest, length >> 1);
        continue;
      } else {
        walk(this, at, next);
      }
      at = next;
      if (mayScout && this.cut.at !== NONE) {
        this.#scout(at, last);
        mayScout = false;
      }
    }
  }

  /**
   * Gain is convex in the left's class totals. So no cut between `left` and `ahead` beats the best
   * corner of the box that they span, where each class has moved either wholly or not at all.
   */
  #mayBeatBar(ahead: Float64Array): boolean {
    const { node, left, cut } = this;
    const corner = this.#corner;
    if (node.dropOf(left, ahead) <= cut.bar) return false;
    for (let moved = 0; moved < 1 << node.present.length; moved++) {
      corner[WEIGHT] = 0;
      for (let part = PARTS; part < node.stride; part++)
        corner[WEIGHT] += corner[part] = (moved >> (part - PARTS)) & 1 ? ahead[part] : left[part];
      if (node.dropOf(corner, corner) > cut.bar) return true;
    }
    return false;
  }

  /** On a rising curve every step is a new best. A few cuts ahead raise the bar, to leap the climb. */
  #scout(from: number, last: number): void {
    const { node, cut, order } = this;
    const ahead = this.#ahead;
    const stride = Math.ceil((last - from) / SCOUTED_CUTS);
    copyTotals(ahead, this.left, 0, node.stride);
    for (let at = from; at + stride < last;) {
      let next = at + stride;
      while (next < last && !isBetweenValues(this, next - 1)) next++;
      if (next === last) return;
      node.addClasses(ahead, order, at, next);
      // Just below that cut's merit, so that the walk still finds it, or an earlier one that ties.
      cut.bar = Math.max(cut.bar, node.meritOf(ahead) - SCOUTING_MARGIN * node.cost);
      at = next;
    }
  }

  /** Returns how many rows it moved to the left. */
  #leap(from: number, last: number): number {
    const { node, left, cut } = this;
    const { stride } = node;
    const ahead = this.#ahead;
    const room = cut.bar - (left[ROWS] === 0 ? 0 : node.dropOf(left, left));
    const reach = Math.min(last - from, (CAUTION * room * node.totals[ROWS]) / node.cost);
    if (!(reach >= SHORTEST_LEAP)) return 0;
    for (let length = reach | 0; length >= SHORTEST_LEAP; length >>= 1) {
      copyTotals(ahead, left, 0, stride);
      node.addClasses(ahead, this.order, from, from + length);
      if (node.dropOf(left, ahead) > cut.bar) continue;
      copyTotals(left, ahead, 0, stride);
      return length;
    }
    return 0;
  }
}
