import type { Warning } from '#shared/model/warnings.ts';
import { sum } from '#shared/tree/impurity.ts';
import {
  classSizes,
  type CountedInput,
  type Input,
  type LevelsInput,
  type TrainingSet,
} from '../data/training-set.ts';
import type { Experiment } from './experiment.ts';

const FEWEST_ROWS = 50;
const FEWEST_OUTSIDE_COMMONEST = 10;
/** The share of the impurity below which a column is too good to be true. */
const SUSPECT = { classes: 0.05, amounts: 0.02, missing: 0.15 };
const MOST_NAMED = 5;

/** Looks at every feature alone: one that gives the answer away may hide behind another in the tree. */
export function leakageWarnings(experiment: Experiment): Warning[] {
  const { data, features, target, scheme } = experiment;
  const rows = scheme.grown;
  const isClassified = data.classCount > 0;
  if (rows.length < FEWEST_ROWS) return [];
  if (isClassified && rows.length - Math.max(...classSizes(data, rows)) < FEWEST_OUTSIDE_COMMONEST)
    return [];
  const neighbours = new Neighbours(data, rows);
  const named = new Set(
    experiment.warnings.map((each) => each.code === 'leakage' && each.params.column),
  );
  const warnings: Warning[] = [];
  for (const [feature, input] of data.inputs.entries()) {
    if (named.has(features[feature].name)) continue;
    const byMissing = isClassified && leftByMissing(data, input, rows) <= SUSPECT.missing;
    if (!byMissing && !neighbours.agree(input, SUSPECT[isClassified ? 'classes' : 'amounts']))
      continue;
    const params = { column: features[feature].name, target: target.name, byMissing };
    if (warnings.push({ code: 'leakage', params }) === MOST_NAMED) break;
  }
  return warnings;
}

/**
 * Compares each row with others that have the same value or, failing those, the next. No row is
 * compared with itself, so a column gains nothing by having many values.
 */
class Neighbours {
  readonly #data: TrainingSet;
  readonly #rows: Uint32Array;
  readonly #isUsed: Uint8Array;
  readonly #same: Uint32Array;
  readonly #counts: Int32Array;
  /** What a row would differ by from one drawn at random. */
  readonly #chance: number;

  constructor(data: TrainingSet, rows: Uint32Array) {
    this.#data = data;
    this.#rows = rows;
    this.#isUsed = new Uint8Array(data.rowCount);
    for (let at = 0; at < rows.length; at++) this.#isUsed[rows[at]] = 1;
    this.#same = new Uint32Array(rows.length);
    this.#counts = new Int32Array(data.classCount);
    this.#chance = this.#spread(rows) / rows.length;
  }

  /** Whether they differ by no more than that share of chance. */
  agree(input: Input, share: number): boolean {
    const isLevels = input.kind === 'levels';
    const keys = isLevels ? input.codes : input.values;
    const order = input.kind === 'sorted' ? input.order : orderByCode(input, this.#rows);
    // Along a number, each class has to begin somewhere.
    const borders = isLevels ? 0 : Math.max(0, this.#data.classCount - 1);
    let allowed = share * this.#chance * this.#rows.length + borders;
    const [same, pair] = [this.#same, new Uint32Array(2)];
    let isFirst = true;
    for (let from = 0, to = 0; from < order.length && allowed > 0; from = to) {
      while (to < order.length && Object.is(keys[order[to]], keys[order[from]])) to++;
      let count = 0;
      for (let at = from; at < to; at++) if (this.#isUsed[order[at]]) same[count++] = order[at];
      if (count === 0) continue;
      pair[1] = same[0];
      if (count > 1) allowed -= this.#spread(same, count);
      else allowed -= isLevels || isFirst ? this.#chance : this.#spread(pair) / 2;
      pair[0] = same[count - 1];
      isFirst = false;
    }
    return allowed > 0;
  }

  /** The Gini impurity or the variance, unbiased, times the rows. */
  #spread(rows: Uint32Array, count = rows.length): number {
    const { classCount, labels, targets } = this.#data;
    if (classCount === 0) {
      let [mean, squares] = [0, 0];
      for (let at = 0; at < count; at++) mean += targets[rows[at]] / count;
      for (let at = 0; at < count; at++) squares += (targets[rows[at]] - mean) ** 2;
      return (squares * count) / (count - 1);
    }
    const counts = this.#counts;
    let alike = 0;
    for (let at = 0; at < count; at++) alike += counts[labels[rows[at]]]++;
    if (count > classCount) counts.fill(0);
    else for (let at = 0; at < count; at++) counts[labels[rows[at]]] = 0;
    return count - (2 * alike) / (count - 1);
  }
}

function orderByCode({ codes, missingCode }: CountedInput | LevelsInput, rows: Uint32Array) {
  const next = new Int32Array(missingCode + 2);
  for (let at = 0; at < rows.length; at++) next[codes[rows[at]] + 1]++;
  for (let code = 1; code <= missingCode; code++) next[code] += next[code - 1];
  const order = new Uint32Array(rows.length);
  for (let at = 0; at < rows.length; at++) order[next[codes[rows[at]]]++] = rows[at];
  return order;
}

/** Gini times the rows, whatever criterion grew the tree. */
function totalGini(counts: number[]): number {
  const total = sum(counts);
  return total > 0 ? total - sum(counts.map((count) => count * count)) / total : 0;
}

/** The share of impurity left by knowing only whether a row has a value. */
function leftByMissing(
  { classCount, labels }: TrainingSet,
  input: Input,
  rows: Uint32Array,
): number {
  if (input.kind === 'sorted' && !input.hasMissing) return 1;
  const [present, missing] = [0, 1].map(() => Array.from({ length: classCount }, () => 0));
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    const lacks =
      input.kind === 'levels'
        ? input.codes[row] === input.missingCode
        : Number.isNaN(input.values[row]);
    (lacks ? missing : present)[labels[row]]++;
  }
  const whole = totalGini(present.map((count, label) => count + missing[label]));
  return (totalGini(present) + totalGini(missing)) / whole;
}
