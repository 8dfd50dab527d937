import { measureOf } from '#shared/tree/impurity.ts';
import type { SplitRules } from '../prepare/plan.ts';
import type { TrainingSet } from '../prepare/training-set.ts';
import { COSTS, sizeEntropy, type Cost } from './costs.ts';
import { PARTS, ROWS, WEIGHT } from './totals.ts';

// Merits closer than this share of the node's cost are a tie. Gini of plain counts is worked out
// in whole numbers, so it has next to no rounding noise.
const TIE = 1e-10;
const COUNTED_GINI_TIE = 1e-13;

/**
 * The node in hand: a range of `rows`, its totals, and the merit of any way to part it.
 * Merit is the node's weight times the criterion's score, gain or gain ratio.
 */
export class NodeRows {
  start = 0;
  end = 0;
  /** The labels present, ascending. A slot is a position here: absent classes cost no time. */
  present: number[] = [];
  /** By table row. */
  slotOf: Uint16Array;
  stride = 0;
  /** Regression targets are summed as distances from this. */
  centre = 0;
  /** Weight × impurity. */
  cost = 0;
  /** `costOf` the node's totals. */
  ownCost = 0;
  isPure = false;
  tie = 0;

  readonly data: TrainingSet;
  readonly rules: SplitRules;
  readonly rows: Uint32Array;
  readonly totals: Float64Array;
  readonly costOf: Cost;
  readonly byRatio: boolean;
  readonly #byLabel: Float64Array;
  readonly #slotOfLabel: Uint16Array;
  readonly #slots: Uint16Array;
  readonly #right: Float64Array;

  constructor(data: TrainingSet, rules: SplitRules, rows: Uint32Array) {
    this.data = data;
    this.rules = rules;
    this.rows = rows;
    this.slotOf = data.labels;
    this.costOf = COSTS[measureOf(rules.criterion)];
    this.byRatio = rules.criterion === 'gain-ratio';
    this.totals = this.newTotals();
    this.#right = this.newTotals();
    this.#byLabel = new Float64Array(data.classCount);
    this.#slotOfLabel = new Uint16Array(data.classCount);
    this.#slots = new Uint16Array(data.classCount > 2 ? data.rowCount : 0);
  }

  newTotals(): Float64Array {
    return new Float64Array(PARTS + Math.max(1, this.data.classCount));
  }

  load(start: number, end: number): void {
    this.start = start;
    this.end = end;
    this.totals[ROWS] = end - start;
    if (this.data.classCount === 0) this.#loadAmounts();
    else this.#loadClasses();
    this.ownCost = this.costOf(this.totals, 0, this.stride);
    if (this.data.classCount > 0) this.cost = this.ownCost;
    const isCountedGini = this.rules.criterion === 'gini' && !this.data.weights;
    this.tie = this.cost * (isCountedGini ? COUNTED_GINI_TIE : TIE);
  }

  addRow(totals: Float64Array, at: number, row: number): void {
    const { weights, targets, classCount } = this.data;
    const weight = weights ? weights[row] : 1;
    totals[at + ROWS]++;
    totals[at + WEIGHT] += weight;
    if (classCount === 0) totals[at + PARTS] += weight * (targets[row] - this.centre);
    else totals[at + PARTS + this.slotOf[row]] += weight;
  }

  /** Of parting `left` from the rest; -Infinity where a side would be too small. */
  meritOf(left: Float64Array): number {
    const { minLeaf } = this.rules;
    if (left[ROWS] < minLeaf || this.totals[ROWS] - left[ROWS] < minLeaf) return -Infinity;
    const drop = this.dropOf(left);
    if (!this.byRatio) return drop;
    const weight = this.totals[WEIGHT];
    return drop / (sizeEntropy(left[WEIGHT], weight) + sizeEntropy(weight - left[WEIGHT], weight));
  }

  /** How far the cost falls when `left` is parted from the rest. */
  dropOf(left: Float64Array): number {
    const { totals, stride } = this;
    const right = this.#right;
    for (let part = WEIGHT; part < stride; part++) right[part] = totals[part] - left[part];
    return this.ownCost - this.costOf(left, 0, stride) - this.costOf(right, 0, stride);
  }

  #loadClasses(): void {
    const { rows, start, end, totals } = this;
    const { labels, weights, classCount } = this.data;
    const byLabel = this.#byLabel;
    for (let at = start; at < end; at++) {
      const row = rows[at];
      byLabel[labels[row]] += weights ? weights[row] : 1;
    }
    const present = [];
    totals[WEIGHT] = 0;
    for (let label = 0; label < classCount; label++) {
      if (byLabel[label] === 0) continue;
      this.#slotOfLabel[label] = present.length;
      totals[PARTS + present.length] = byLabel[label];
      totals[WEIGHT] += byLabel[label];
      byLabel[label] = 0;
      present.push(label);
    }
    this.present = present;
    this.stride = PARTS + present.length;
    this.isPure = present.length === 1;
    this.slotOf = this.isPure || present.length === classCount ? labels : this.#fillSlots();
  }

  #fillSlots(): Uint16Array {
    const { rows, end } = this;
    const { labels } = this.data;
    const [slots, slotOfLabel] = [this.#slots, this.#slotOfLabel];
    for (let at = this.start; at < end; at++) slots[rows[at]] = slotOfLabel[labels[rows[at]]];
    return slots;
  }

  #loadAmounts(): void {
    const { rows, start, end, totals } = this;
    const { targets, weights } = this.data;
    const first = targets[rows[start]];
    let weight = 0;
    let offset = 0;
    let isPure = true;
    for (let at = start; at < end; at++) {
      const rowWeight = weights ? weights[rows[at]] : 1;
      const distance = targets[rows[at]] - first;
      weight += rowWeight;
      offset += rowWeight * distance;
      if (distance !== 0) isPure = false;
    }
    const centre = first + offset / weight;
    let sum = 0;
    let squares = 0;
    for (let at = start; at < end; at++) {
      const distance = targets[rows[at]] - centre;
      const weighted = weights ? weights[rows[at]] * distance : distance;
      sum += weighted;
      squares += weighted * distance;
    }
    totals[WEIGHT] = weight;
    totals[PARTS] = sum;
    this.stride = PARTS + 1;
    this.centre = centre;
    this.isPure = isPure;
    this.cost = Math.max(0, squares - (sum * sum) / weight);
  }
}
