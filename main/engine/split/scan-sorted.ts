import type { Cut } from './cut.ts';
import type { NodeRows } from './node-rows.ts';
import { copyTotals, ROWS } from './totals.ts';
import { walkFor, type Walk, type Walker } from './walks.ts';

const SHORTEST_LEAP = 24;
const STEPS_PER_WALK = 96;
/** Of the leap that would just reach the bar if impurity were spread evenly over the rows. */
const CAUTION = 0.75;

/**
 * Finds the best cut along one column's order, leaping over stretches that cannot hold it.
 *
 * More rows never lower a side's cost. So no cut within a stretch can beat leaving the whole
 * stretch out of both sides, and to know that takes only a count of its classes.
 */
export class SortedScan implements Walker {
  order: Int32Array = new Int32Array();
  values: Float64Array = new Float64Array();
  readonly node: NodeRows;
  readonly left: Float64Array;
  readonly cut: Cut;
  readonly #walk: Walk;
  readonly #ahead: Float64Array;

  constructor(node: NodeRows, left: Float64Array, cut: Cut) {
    this.node = node;
    this.left = left;
    this.cut = cut;
    this.#walk = walkFor(node);
    this.#ahead = node.newTotals();
  }

  /** `left` holds the rows that start on the left. Those up to `end` have a value. */
  scan(order: Int32Array, values: Float64Array, end: number): void {
    const { node } = this;
    this.order = order;
    this.values = values;
    const last = end - 1;
    const canLeap = node.data.classCount > 0 && !node.byRatio;
    const steps = canLeap ? STEPS_PER_WALK + 4 * node.stride : last;
    for (let at = node.start; at < last;) {
      const leapt = canLeap && last - at > SHORTEST_LEAP ? this.#leap(at, last) : 0;
      const next = leapt > 0 ? at + leapt : Math.min(last, at + steps);
      if (leapt === 0) this.#walk(this, at, next);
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
