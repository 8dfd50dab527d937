import type { ColumnCurve, Tally } from '#shared/model/splits.ts';
import { mergeTallies } from '#shared/tree/impurity.ts';
import { limitOf } from '#shared/tree/nodes.ts';
import { serialExecutor } from '../data/executor.ts';
import { findFeature } from '../data/features.ts';
import { levelSizes, levelName } from '../data/shape-levels.ts';
import { tallyGroups } from '../data/tally.ts';
import type { CountedInput, LevelsInput, SortedInput, TrainingSet } from '../data/training-set.ts';
import { arrange } from '../growth/arrangement.ts';
import { type Sample, withShares } from '../growth/sample.ts';
import type { NodeRows } from '../growth/splitting/node-rows.ts';
import type { ColumnCuts, SplitMethod } from '../growth/splitting/splitter.ts';
import { addTotals, ROWS, WEIGHT } from '../growth/splitting/totals.ts';
import { splitMethodOf } from '../learners/index.ts';
import type { Experiment } from '../validation/experiment.ts';

const MOST_POINTS = 400;
const MOST_LEVELS = 60;

type Point = { threshold: number; score: number };

export async function columnCurve(
  experiment: Experiment,
  sample: Sample,
  column: string,
): Promise<ColumnCurve> {
  const { options, features } = experiment;
  const { rows } = sample;
  const feature = findFeature(experiment, column);
  const input = experiment.data.inputs[feature];
  const data = { ...withShares(experiment.data, sample), inputs: [input] };
  if (input.kind === 'levels') return levelsCurve(data, rows, input, features[feature].levels);

  const method = splitMethodOf(options);
  const arrangement = await arrange(data, rows, serialExecutor);
  const splitter = method.prepare(data, experiment.scheme.grown, options)(data, arrangement);
  const { node } = splitter;
  node.load(0, rows.length);
  if (node.isPure) return { kind: 'thresholds', points: [] };
  const order = input.kind === 'sorted' ? arrangement.orders[0] : orderByCode(input, node);
  const best = splitter.bestOn(0);
  const points = sampleCuts(splitter.cutsOn(0), input, order, best ? limitOf(best) : NaN, method);
  return { kind: 'thresholds', points };
}

/** The best cut and others spread evenly over the rows, with missing values on their better side or left out. */
function sampleCuts(
  { node, between }: ColumnCuts,
  { values }: SortedInput | CountedInput,
  order: Int32Array,
  best: number,
  { sharesMissing }: SplitMethod,
): Point[] {
  const [left, missing] = [node.newTotals(), node.newTotals()];
  const valueAt = (at: number): number => values[order[at] & node.rowMask];
  let end = order.length;
  while (end > 0 && Number.isNaN(valueAt(end - 1))) node.addEntry(missing, 0, order[--end]);
  const points = [];
  for (let at = 0, next = 0; at < end - 1; at++) {
    node.addEntry(left, 0, order[at]);
    const [below, above] = [valueAt(at), valueAt(at + 1)];
    const isBest = below <= best && best < above;
    if (below === above || (at < next && !isBest)) continue;
    if (at >= next) next = at + end / MOST_POINTS;
    const withMissing = left.slice();
    if (missing[ROWS] > 0 && !sharesMissing) addTotals(withMissing, missing, 0, node.stride);
    const merit = Math.max(node.meritOf(left), node.meritOf(withMissing));
    if (merit === -Infinity) continue;
    points.push({
      threshold: between(below, above),
      score: Math.max(0, merit / node.totals[WEIGHT]),
    });
  }
  return points;
}

function orderByCode(
  { codes, missingCode }: CountedInput,
  { rows, rowMask }: NodeRows,
): Int32Array {
  const next = new Int32Array(missingCode + 2);
  for (const entry of rows) next[codes[entry & rowMask] + 1]++;
  for (let code = 1; code < next.length; code++) next[code] += next[code - 1];
  const order = new Int32Array(rows.length);
  for (const entry of rows) order[next[codes[entry & rowMask]]++] = entry;
  return order;
}

function levelsCurve(
  data: TrainingSet,
  rows: Uint32Array,
  input: LevelsInput,
  names: string[],
): ColumnCurve {
  const sizes = levelSizes(input, rows);
  const present = [...sizes.keys()].filter((code) => sizes[code] > 0);
  const shown = present.toSorted((a, b) => sizes[b] - sizes[a]).slice(0, MOST_LEVELS);
  const groupOf = new Int32Array(sizes.length).fill(shown.length);
  shown.forEach((code, group) => (groupOf[code] = group));
  const tallies = tallyGroups(data, rows, shown.length + 1, (row) => groupOf[input.codes[row]]);
  const { classes } = mergeTallies(tallies);
  const commonest = classes.indexOf(Math.max(...classes));
  const key = (tally: Tally): number =>
    data.classCount > 0 ? tally.classes[commonest] / tally.weight : tally.mean;
  const nameOf = (code: number): string | null =>
    code === input.missingCode ? null : levelName(input, names, code);
  const placeOf = (code: number): number =>
    [...(input.ordinal?.sequence ?? []), input.missingCode].indexOf(code);
  const levels = shown
    .map((code, group) => ({ code, tally: tallies[group] }))
    .toSorted((a, b) =>
      input.ordinal ? placeOf(a.code) - placeOf(b.code) : key(b.tally) - key(a.tally),
    )
    .map(({ code, tally }) => ({ level: nameOf(code), tally }));
  return { kind: 'levels', levels, levelCount: present.length };
}
