import type { Tally } from '#shared/model/splits.ts';
import { NONE, type Split } from '#shared/model/tree.ts';
import { measureOf } from '#shared/tree/impurity.ts';
import { firstWhere } from '../../data/rows.ts';
import { levelsOfCode } from '../../data/shape-levels.ts';
import {
  valueAt,
  type CountedInput,
  type LevelsInput,
  type SortedInput,
  type TrainingSet,
} from '../../data/training-set.ts';
import type { Arrangement } from '../../growth/arrangement.ts';
import type { SplitRules } from '../../growth/rules.ts';
import { Histogram } from '../../growth/splitting/histogram.ts';
import { LevelSearch } from '../../growth/splitting/level-search.ts';
import { NodeRows, ROW_SLACK } from '../../growth/splitting/node-rows.ts';
import { scanBins, SortedScan } from '../../growth/splitting/scan.ts';
import {
  bestOf,
  groupsAround,
  makeSplit,
  type Found,
  type ScoredSplit,
} from '../../growth/splitting/split.ts';
import type { ColumnCuts, Splitter } from '../../growth/splitting/splitter.ts';
import {
  addTotals,
  clearTotals,
  copyTotals,
  PARTS,
  removeTotals,
  ROWS,
  WEIGHT,
} from '../../growth/splitting/totals.ts';
import { Cut } from '../../growth/splitting/walks.ts';
import { averageGainOf, penaltyOf, rescored, scored, setEligibility } from './selection.ts';
import type { TrainingValues } from './training-values.ts';

const SIDE_SHARE = 0.1;
const MOST_ROWS_A_SIDE_NEEDS = 25;

/** Splits each column by its gain among the rows that have a value, then chooses among the columns. */
export class C45Splitter implements Splitter {
  readonly node: NodeRows;
  /** The node's rows that have a value in the column in hand. */
  readonly #known: NodeRows;
  /** Its `minLeaf` is what a side needs in the column in hand. */
  readonly #columnRules: SplitRules;
  readonly #training: TrainingValues;
  readonly #orders: Int32Array[];
  readonly #histogram = new Histogram();
  readonly #cut = new Cut();
  readonly #left: Float64Array;
  readonly #sorted: SortedScan;
  readonly #levels: LevelSearch;
  #hasCuts = false;

  constructor(
    data: TrainingSet,
    rules: SplitRules,
    { rows, orders }: Arrangement,
    training: TrainingValues,
  ) {
    const { criterion, branching, minLeaf } = rules;
    this.node = new NodeRows(data, rules, rows);
    this.#columnRules = { criterion: measureOf(criterion), branching, minLeaf };
    this.#known = new NodeRows(data, this.#columnRules, rows);
    this.#training = training;
    this.#orders = orders;
    this.#left = this.node.newTotals();
    this.#sorted = new SortedScan(this.#known, this.#left, this.#cut);
    this.#levels = new LevelSearch(this.#known, this.#histogram);
  }

  bestOn(feature: number): ScoredSplit | null {
    return this.#search(feature, false);
  }

  /** A cut that does not pay its penalty neither wins nor counts towards the average, so need not be found. */
  best(): Found {
    const splits = [];
    this.#hasCuts = false;
    for (let feature = 0; feature < this.#orders.length; feature++) {
      const split = this.#search(feature, true);
      if (split) splits.push(split);
    }
    return bestOf(this.compare(splits), this.node.tie) ?? (this.#hasCuts ? 'no-gain' : null);
  }

  compare(splits: ScoredSplit[]): ScoredSplit[] {
    const averaged = splits.filter(({ feature }) => this.#training.isAveraged(feature));
    const average = averageGainOf(this.node, averaged);
    for (const split of splits) setEligibility(this.node, split, average);
    return splits;
  }

  rescore(split: Split, branches: Tally[], rivals: ScoredSplit[]): ScoredSplit {
    return rescored(this.node, split, branches, rivals);
  }

  cutsOn(feature: number): ColumnCuts {
    this.bestOn(feature);
    return {
      node: this.#known,
      between: (below, above) => this.#training.between(feature, below, above),
    };
  }

  #search(feature: number, mustPay: boolean): ScoredSplit | null {
    const input = this.node.data.inputs[feature];
    if (input.kind === 'sorted') return this.#onSorted(feature, input, mustPay);
    if (input.kind === 'counted') return this.#onCounted(feature, input, mustPay);
    if (!input.ordinal) return this.#onLevels(feature, input);
    const cut = this.#onCounted(feature, input.ordinal.places, mustPay);
    if (!cut) return null;
    const split = makeSplit(feature, cut, groupsAround(input.ordinal.sequence, cut), NONE);
    split.corrections = cut.corrections;
    return split;
  }

  /** Sets how many rows each side of a cut needs, and returns it. */
  #setLeastSide(): number {
    const { data, rules } = this.node;
    const wanted = (SIDE_SHARE * this.#known.totals[ROWS]) / data.classCount;
    const least = Math.max(rules.minLeaf, Math.min(MOST_ROWS_A_SIDE_NEEDS, wanted));
    return (this.#columnRules.minLeaf = least - ROW_SLACK);
  }

  /** Whether there is a cut to look for. */
  #startScan(cuts: number, mustPay: boolean): boolean {
    clearTotals(this.#left, 0, this.node.stride);
    this.#cut.reset(mustPay ? penaltyOf(this.node, cuts) : -Infinity);
    this.#hasCuts ||= cuts > 0;
    return cuts > 0;
  }

  #scoredCut(
    feature: number,
    below: number,
    above: number,
    leftWeight: number,
    cuts: number,
  ): ScoredSplit {
    const weights = [leftWeight, this.#known.totals[WEIGHT] - leftWeight];
    return scored(
      this.node,
      feature,
      this.#training.between(feature, below, above),
      this.#cut.drop,
      weights,
      cuts,
    );
  }

  #onSorted(feature: number, input: SortedInput, mustPay: boolean): ScoredSplit | null {
    const { node } = this;
    const { start, rowMask, stride } = node;
    const { shares, weights } = node.data;
    const known = this.#known;
    const left = this.#left;
    const order = this.#orders[feature];
    const valueOf = (at: number): number => valueAt(input, order[at] & rowMask);
    const end = input.hasMissing ? firstWhere(node, (at) => Number.isNaN(valueOf(at))) : node.end;
    copyTotals(known.totals, node.totals, 0, stride);
    if (end < node.end) {
      clearTotals(left, 0, stride);
      node.addClasses(left, order, end, node.end);
      removeTotals(known.totals, left, 0, stride);
    }
    known.loadPart(node, end);

    // The first and the last position before which a cut leaves each side enough.
    const least = this.#setLeastSide();
    let [first, last] = [start, end];
    for (let rows = 0; rows < least && first < end; first++)
      rows += shares ? shares[order[first] & rowMask] : 1;
    for (let rows = 0; rows < least && last > start; last--)
      rows += shares ? shares[order[last - 1] & rowMask] : 1;
    const cuts = countChanges(input, order, first, last, rowMask);
    if (!this.#startScan(cuts, mustPay)) return null;
    this.#sorted.scan(order, input, end);
    const { at } = this.#cut;
    if (at === NONE) return null;
    clearTotals(left, 0, stride);
    if (weights) node.addClasses(left, order, start, at + 1);
    return this.#scoredCut(
      feature,
      valueOf(at),
      valueOf(at + 1),
      weights ? left[WEIGHT] : at + 1 - start,
      cuts,
    );
  }

  /** Counts the node's rows by value, and leaves out those that have none. */
  #fillKnown({ codes, missingCode }: CountedInput | LevelsInput): void {
    const { node } = this;
    const histogram = this.#histogram;
    const { totals } = this.#known;
    histogram.fill(node, codes, missingCode + 1);
    if (histogram.codes[histogram.count - 1] === missingCode) histogram.count--;
    clearTotals(totals, 0, node.stride);
    for (let bin = 0; bin < histogram.count; bin++)
      addTotals(totals, histogram.bins, histogram.offsets[bin], node.stride);
    this.#known.loadPart(node, node.end);
  }

  #onCounted(feature: number, input: CountedInput, mustPay: boolean): ScoredSplit | null {
    this.#fillKnown(input);
    const { bins, offsets, codes, count } = this.#histogram;
    const least = this.#setLeastSide();
    let cuts = 0;
    for (let bin = 0, rows = 0; bin < count - 1; bin++) {
      rows += bins[offsets[bin] + ROWS];
      if (rows >= least && this.#known.totals[ROWS] - rows >= least) cuts++;
    }
    if (!this.#startScan(cuts, mustPay)) return null;
    scanBins(this.#known, bins, offsets, count, this.#left, this.#cut);
    const { at } = this.#cut;
    if (at === NONE) return null;
    let leftWeight = 0;
    for (let bin = 0; bin <= at; bin++) leftWeight += bins[offsets[bin] + WEIGHT];
    return this.#scoredCut(
      feature,
      input.steps[codes[at]],
      input.steps[codes[at + 1]],
      leftWeight,
      cuts,
    );
  }

  /** A branch for each level, if two of them are large enough. */
  #onLevels(feature: number, input: LevelsInput): ScoredSplit | null {
    this.#fillKnown(input);
    const known = this.#known;
    const { bins, offsets, codes, count } = this.#histogram;
    if (count < 2) return null;
    const least = (this.#columnRules.minLeaf = this.node.rules.minLeaf - ROW_SLACK);
    if (known.rules.branching === 'binary') return this.#inTwo(feature, input);
    const [groups, weights]: [number[][], number[]] = [[], []];
    let [drop, large] = [known.ownCost, 0];
    for (let bin = 0; bin < count; bin++) large += +(bins[offsets[bin] + ROWS] >= least);
    if (large < 2) return null;
    for (let bin = 0; bin < count; bin++) {
      drop -= known.costOf(bins, offsets[bin], known.stride);
      weights.push(bins[offsets[bin] + WEIGHT]);
      groups.push(levelsOfCode(input, codes[bin]));
    }
    return scored(this.node, feature, groups, drop, weights, 0);
  }

  #inTwo(feature: number, input: LevelsInput): ScoredSplit | null {
    const { totals, present } = this.#known;
    const parts = present.map((_, slot) => PARTS + slot).filter((part) => totals[part] > 0);
    const split = this.#levels.inTwo(
      feature,
      input,
      parts.toSorted((a, b) => totals[b] - totals[a]),
    );
    if (split?.kind !== 'levels') return null;
    return scored(this.node, feature, split.groups, split.drop, this.#levels.branchWeights(), 0);
  }
}

/** How many positions from `first` to `last` hold another value than the one before. */
function countChanges(
  input: SortedInput,
  order: Int32Array,
  first: number,
  last: number,
  rowMask: number,
): number {
  if (first > last) return 0;
  let changes = 0;
  let before = valueAt(input, order[first - 1] & rowMask);
  for (let at = first; at <= last; at++) {
    const value = valueAt(input, order[at] & rowMask);
    changes += +(value !== before);
    before = value;
  }
  return changes;
}
