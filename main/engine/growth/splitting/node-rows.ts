import type { Cost } from '#shared/criteria/criterion.ts';
import { sizeEntropy } from '#shared/criteria/entropy.ts';
import { definitionOf, isRatio } from '#shared/criteria/index.ts';
import { MOST_CLASSES, rowBitsOf, type TrainingSet } from '../../data/training-set.ts';
import type { SplitRules } from '../rules.ts';
import { PARTS, ROWS, WEIGHT } from './totals.ts';

// Merits closer than this share of the node's cost are a tie. Gini of plain counts is worked out
// in whole numbers, so it has next to no rounding noise.
const TIE = 1e-10;
const COUNTED_GINI_TIE = 1e-13;

/** Sums of fractions can fall short of a whole row by rounding alone. */
export const ROW_SLACK = 1e-6;

// Scratch arrays that are module constants are compiled in, and so are the quickest to index.
const countByLabel = new Int32Array(MOST_CLASSES);
const weightByLabel = new Float64Array(MOST_CLASSES);

/**
 * The node in hand: a range of an arrangement, its totals, and the merit of any way to part it.
 * Merit is the node's weight times the criterion's score, gain or gain ratio.
 */
export class NodeRows {
  start = 0;
  end = 0;
  /** The labels present, ascending. A slot is a position here: absent classes cost no time. */
  present: number[] = [];
  stride = 0;
  /** Regression targets are summed as distances from this. */
  centre = NaN;
  /** Weight × impurity. */
  cost = NaN;
  /** `costOf` the node's totals. */
  ownCost = NaN;
  isPure = false;
  tie = NaN;
  /** What the last merit was divided by: the entropy of the branch sizes for gain ratio, else 1. */
  divisor = 1;

  readonly data: TrainingSet;
  readonly rules: SplitRules;
  readonly rows: Int32Array;
  readonly rowBits: number;
  readonly rowMask: number;
  readonly totals: Float64Array;
  readonly slotOfLabel: Int32Array;
  readonly costOf: Cost;
  readonly byRatio: boolean;
  readonly #rest: Float64Array;

  constructor(data: TrainingSet, rules: SplitRules, rows: Int32Array) {
    this.data = data;
    this.rules = rules;
    this.rows = rows;
    this.rowBits = rowBitsOf(data.rowCount);
    this.rowMask = (1 << this.rowBits) - 1;
    this.costOf = definitionOf(rules.criterion).cost;
    this.byRatio = isRatio(rules.criterion);
    this.totals = this.newTotals();
    this.slotOfLabel = new Int32Array(data.classCount);
    this.#rest = this.newTotals();
  }

  newTotals(): Float64Array {
    return new Float64Array(PARTS + Math.max(1, this.data.classCount));
  }

  load(start: number, end: number): void {
    this.start = start;
    this.end = end;
    this.totals[ROWS] = this.#countRows(this.rows, start, end);
    if (this.data.classCount === 0) this.#loadAmounts();
    else this.#loadClasses();
    this.ownCost = this.costOf(this.totals, 0, this.stride);
    if (this.data.classCount > 0) this.cost = this.ownCost;
    const isCountedGini = this.rules.criterion === 'gini' && !this.data.weights;
    this.tie = this.cost * (isCountedGini ? COUNTED_GINI_TIE : TIE);
  }

  /** Stands for some of a loaded node's rows of classes, whose `totals` have been put here. */
  loadPart(whole: NodeRows, end: number): void {
    const { present } = whole;
    for (let slot = 0; slot < present.length; slot++) this.slotOfLabel[present[slot]] = slot;
    this.start = whole.start;
    this.end = end;
    this.present = present;
    this.stride = whole.stride;
    this.tie = whole.tie;
    const isWhole = this.totals[ROWS] === whole.totals[ROWS];
    this.cost = this.ownCost = isWhole ? whole.cost : this.costOf(this.totals, 0, this.stride);
  }

  addEntry(totals: Float64Array, at: number, entry: number): void {
    const { weights, shares, targets, classCount } = this.data;
    const row = entry & this.rowMask;
    const weight = weights ? weights[row] : 1;
    totals[at + ROWS] += shares ? shares[row] : 1;
    totals[at + WEIGHT] += weight;
    if (classCount === 0) totals[at + PARTS] += weight * (targets[row] - this.centre);
    else totals[at + PARTS + this.slotOfLabel[entry >>> this.rowBits]] += weight;
  }

  /** `addEntry` for a stretch of classes, but quicker. */
  addClasses(totals: Float64Array, entries: Int32Array, from: number, to: number): void {
    const { present } = this;
    this.#tallyLabels(entries, from, to);
    const areRows = this.data.shares === this.data.weights;
    if (!areRows) totals[ROWS] += this.#countRows(entries, from, to);
    for (let slot = 0; slot < present.length; slot++) {
      const weight = takeTally(present[slot]);
      totals[PARTS + slot] += weight;
      totals[WEIGHT] += weight;
      if (areRows) totals[ROWS] += weight;
    }
  }

  /** Of parting `left` from the rest; -Infinity where a side would be too small. */
  meritOf(left: Float64Array): number {
    const { minLeaf } = this.rules;
    if (left[ROWS] < minLeaf || this.totals[ROWS] - left[ROWS] < minLeaf) return -Infinity;
    const drop = this.dropOf(left, left);
    if (!this.byRatio) return drop;
    const weight = this.totals[WEIGHT];
    this.divisor = sizeEntropy(left[WEIGHT], weight) + sizeEntropy(weight - left[WEIGHT], weight);
    return drop / this.divisor;
  }

  /** The node's cost, less that of `left` and that of the rows which `taken` leaves. */
  dropOf(left: Float64Array, taken: Float64Array): number {
    const { totals, stride } = this;
    const rest = this.#rest;
    for (let part = WEIGHT; part < stride; part++) rest[part] = totals[part] - taken[part];
    return this.ownCost - this.costOf(left, 0, stride) - this.costOf(rest, 0, stride);
  }

  #countRows(entries: Int32Array, from: number, to: number): number {
    const { shares } = this.data;
    if (!shares) return to - from;
    let rows = 0;
    for (let at = from; at < to; at++) rows += shares[entries[at] & this.rowMask];
    return rows;
  }

  #tallyLabels(entries: Int32Array, from: number, to: number): void {
    const { rowBits, rowMask } = this;
    const { weights } = this.data;
    if (weights) {
      for (let at = from; at < to; at++)
        weightByLabel[entries[at] >>> rowBits] += weights[entries[at] & rowMask];
    } else if (this.data.classCount <= 4) {
      countFewLabels(entries, from, to, rowBits);
    } else {
      countLabels(entries, from, to, rowBits);
    }
  }

  #loadClasses(): void {
    const { totals } = this;
    this.#tallyLabels(this.rows, this.start, this.end);
    const present = [];
    totals[WEIGHT] = 0;
    for (let label = 0; label < this.data.classCount; label++) {
      const weight = takeTally(label);
      if (weight === 0) continue;
      this.slotOfLabel[label] = present.length;
      totals[PARTS + present.length] = weight;
      totals[WEIGHT] += weight;
      present.push(label);
    }
    this.present = present;
    this.stride = PARTS + present.length;
    this.isPure = present.length === 1;
    // Repeated sharing leaves traces of rows that are too small to split for.
    for (let part = PARTS; this.data.shares && part < this.stride; part++)
      this.isPure ||= totals[part] >= totals[WEIGHT] * (1 - TIE);
  }

  #loadAmounts(): void {
    const { rows, start, end, totals } = this;
    const { targets, weights } = this.data;
    const first = targets[rows[start]];
    let weight = 0;
    let offset = 0;
    let spread = 0;
    for (let at = start; at < end; at++) {
      const rowWeight = weights ? weights[rows[at]] : 1;
      const distance = targets[rows[at]] - first;
      weight += rowWeight;
      offset += rowWeight * distance;
      spread += Math.abs(distance);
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
    this.isPure = spread === 0;
    this.cost = Math.max(0, squares - (sum * sum) / weight);
  }
}

// Four loads go ahead of their stores, which some processors would otherwise make them wait for.
function countLabels(entries: Int32Array, from: number, to: number, rowBits: number): void {
  let at = from;
  for (; at + 3 < to; at += 4) {
    const first = entries[at] >>> rowBits;
    const second = entries[at + 1] >>> rowBits;
    const third = entries[at + 2] >>> rowBits;
    const fourth = entries[at + 3] >>> rowBits;
    countByLabel[first]++;
    countByLabel[second]++;
    countByLabel[third]++;
    countByLabel[fourth]++;
  }
  for (; at < to; at++) countByLabel[entries[at] >>> rowBits]++;
}

/** Up to four counts fit in one integer, seven bits each, so the loop needs no store. */
function countFewLabels(entries: Int32Array, from: number, to: number, rowBits: number): void {
  const one = (entry: number): number => 1 << Math.imul(entry >>> rowBits, 7);
  for (let at = from | 0; at < to;) {
    const last = Math.min(to, at + 124) | 0;
    let counts = 0;
    for (const lastFour = (last - 3) | 0; at < lastFour; at = (at + 4) | 0) {
      const pair = (one(entries[at]) + one(entries[(at + 1) | 0])) | 0;
      counts = (counts + pair + one(entries[(at + 2) | 0]) + one(entries[(at + 3) | 0])) | 0;
    }
    for (; at < last; at++) counts = (counts + one(entries[at])) | 0;
    for (let label = 0; label < 4; label++) countByLabel[label] += (counts >> (7 * label)) & 127;
  }
}

/** Reads a label's tally, of either kind, and clears it. */
function takeTally(label: number): number {
  const tally = countByLabel[label] + weightByLabel[label];
  countByLabel[label] = 0;
  weightByLabel[label] = 0;
  return tally;
}
