import type { Tally } from '#shared/model/splits.ts';
import { NONE, type Split } from '#shared/model/tree.ts';
import { levelsOfCode } from '../../data/shape-levels.ts';
import type {
  CountedInput,
  LevelsInput,
  SortedInput,
  TrainingSet,
} from '../../data/training-set.ts';
import type { SplitRules } from '../../growth/rules.ts';
import { groupsAround } from '../../growth/splitting/split.ts';
import { BestCut, ROW_SLACK } from './best-cut.ts';
import { Bins } from './bins.ts';
import { ROW_BITS, type Ranking } from './ranking.ts';
import { levelsSplit, type Sample } from './sample.ts';
import { Scales } from './scales.ts';
import { Thresholds } from './thresholds.ts';
import { twoGroups } from './two-groups.ts';

const SIDE_SHARE = 0.1;
const MOST_ROWS_A_SIDE_NEEDS = 25;

/** One column's best split of a node's rows that have the value. */
export interface Found {
  /** Made on demand, since only the winner's is needed. */
  split: () => Split;
  /** The drop in impurity, times the weight of those rows. */
  saving: number;
  branchWeights: number[];
  /** How many thresholds were tried; 0 for unordered levels. */
  cuts: number;
}

export interface SearchedNode {
  sample: Sample;
  tally: Tally;
  ranking: Ranking;
}

/** Hears of each cut tried, with its gain among the rows that have the value. */
type OnCut = (threshold: () => number, gain: number) => void;

export class Search {
  readonly #data: TrainingSet;
  readonly #rules: SplitRules;
  readonly #scales: Scales;
  readonly #bins: Bins;
  readonly #thresholds: Thresholds;
  readonly #shareOfRow: Float64Array;
  readonly #onCut: OnCut | undefined;

  /** `rows` are all that the tree grows on. */
  constructor(data: TrainingSet, rows: Uint32Array, rules: SplitRules, onCut?: OnCut) {
    this.#data = data;
    this.#rules = rules;
    this.#scales = new Scales(data.classCount, rows.length, rules.criterion === 'gini');
    this.#bins = new Bins(data);
    this.#thresholds = new Thresholds(data, rows);
    this.#shareOfRow = new Float64Array(data.rowCount);
    this.#onCut = onCut;
  }

  /** By column. Null where it offers no split. */
  everyColumn(node: SearchedNode): (Found | null)[] {
    const { rows, shares } = node.sample;
    if (shares) for (let at = 0; at < rows.length; at++) this.#shareOfRow[rows[at]] = shares[at];
    let sorted = 0;
    return this.#data.inputs.map((input, feature) => {
      if (input.kind === 'sorted')
        return this.#onSorted(node, feature, input, node.ranking.lists[sorted++]);
      if (input.kind === 'counted') return this.#onCounted(node, feature, input);
      if (input.ordinal) return this.#onOrdered(node, feature, input.ordinal);
      this.#bins.fill(node.sample, input);
      if (this.#bins.codes.length < 2) return null;
      return this.#rules.branching === 'binary'
        ? this.#inTwo(feature, input)
        : this.#byLevel(feature, input);
    });
  }

  #onSorted(
    node: SearchedNode,
    feature: number,
    input: SortedInput,
    list: Int32Array,
  ): Found | null {
    const { labels, weights } = this.#data;
    const scales = this.#scales;
    const shares = node.sample.shares && this.#shareOfRow;
    const valueAt = (at: number): number => input.values[list[at] & ROW_BITS];
    const classes = [...node.tally.classes];
    let { rows } = node.tally;
    const { start } = node.ranking;
    let { end } = node.ranking;
    while (end > start && Number.isNaN(valueAt(end - 1))) {
      const row = list[--end] & ROW_BITS;
      const share = shares ? shares[row] : 1;
      rows -= share;
      classes[labels[row]] -= weights ? share * weights[row] : share;
    }
    scales.load(classes, rows);
    return this.#bestCut(feature, input, valueAt, (cut) => {
      for (let at = start, last = end; at < last; at++) {
        if (list[at] < 0) cut.consider(at);
        const row = list[at] & ROW_BITS;
        const share = shares ? shares[row] : 1;
        scales.leftRows += share;
        scales.move(labels[row], weights ? share * weights[row] : share);
      }
    });
  }

  #onCounted({ sample }: SearchedNode, feature: number, input: CountedInput): Found | null {
    const bins = this.#bins;
    bins.fill(sample, input);
    bins.loadOnto(this.#scales);
    const { codes } = bins;
    return this.#bestCut(
      feature,
      input,
      (at) => input.steps[codes[at]],
      (cut) => {
        for (let at = 1; at < codes.length; at++) {
          bins.move(codes[at - 1], this.#scales);
          cut.consider(at);
        }
      },
    );
  }

  #onOrdered(
    node: SearchedNode,
    feature: number,
    { places, sequence }: NonNullable<LevelsInput['ordinal']>,
  ): Found | null {
    const found = this.#onCounted(node, feature, places);
    if (!found) return null;
    const split = (): Split => levelsSplit(feature, groupsAround(sequence, found.split()));
    return { ...found, split };
  }

  /** `scan` offers the cut before each position. */
  #bestCut(
    feature: number,
    input: SortedInput | CountedInput,
    valueAt: (at: number) => number,
    scan: (cut: BestCut) => void,
  ): Found | null {
    const { rows, weight } = this.#scales;
    const wanted = Math.min(MOST_ROWS_A_SIDE_NEEDS, (SIDE_SHARE * rows) / this.#data.classCount);
    const thresholdAt = (at: number): number =>
      this.#thresholds.between(input, valueAt(at - 1), valueAt(at));
    const onCut = this.#onCut;
    const cut = new BestCut(
      this.#scales,
      Math.max(this.#rules.minLeaf, wanted),
      onCut && ((at, gain) => onCut(() => thresholdAt(at), gain)),
    );
    scan(cut);
    if (cut.at === NONE) return null;
    return {
      split: () => ({
        kind: 'threshold',
        threshold: thresholdAt(cut.at),
        feature,
        missingBranch: NONE,
      }),
      saving: cut.saving,
      branchWeights: [cut.leftWeight, weight - cut.leftWeight],
      cuts: cut.tried,
    };
  }

  #byLevel(feature: number, input: LevelsInput): Found | null {
    const [bins, scales] = [this.#bins, this.#scales];
    const { codes } = bins;
    const large = codes.filter((code) => bins.rowsOf(code) >= this.#rules.minLeaf - ROW_SLACK);
    if (large.length < 2) return null;
    bins.loadOnto(scales);
    return {
      split: () =>
        levelsSplit(
          feature,
          codes.map((code) => levelsOfCode(input, code)),
        ),
      saving: codes.reduce((saving, code) => saving - bins.costOf(code, scales), scales.wholeCost),
      branchWeights: codes.map((code) => bins.weightOf(code)),
      cuts: 0,
    };
  }

  #inTwo(feature: number, input: LevelsInput): Found | null {
    const { codes } = this.#bins;
    const { cut, left } = twoGroups(this.#bins, this.#scales, this.#rules.minLeaf);
    if (left.length === 0) return null;
    const split = (): Split => {
      const onLeft = new Set(left);
      const groups = [true, false].map((withFirst) =>
        codes
          .filter((code) => (onLeft.has(code) === onLeft.has(codes[0])) === withFirst)
          .flatMap((code) => levelsOfCode(input, code)),
      );
      return levelsSplit(feature, groups);
    };
    const branchWeights = [cut.leftWeight, this.#scales.weight - cut.leftWeight];
    return { split, saving: cut.saving, branchWeights, cuts: 0 };
  }
}
