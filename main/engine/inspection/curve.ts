import type { ColumnCurve, Tally } from '#shared/model/splits.ts';
import { mergeTallies } from '#shared/tree/impurity.ts';
import { serialExecutor } from '../data/executor.ts';
import { findFeature } from '../data/features.ts';
import { levelSizes, levelName } from '../data/shape-levels.ts';
import { tallyGroups } from '../data/tally.ts';
import type { CountedInput, LevelsInput, SortedInput } from '../data/training-set.ts';
import { arrange } from '../growth/arrangement.ts';
import type { NodeRows } from '../growth/splitting/node-rows.ts';
import { thresholdBetween } from '../growth/splitting/split.ts';
import { Splitter } from '../growth/splitting/splitter.ts';
import { addTotals, ROWS, WEIGHT } from '../growth/splitting/totals.ts';
import type { Experiment } from '../validation/experiment.ts';

const MOST_POINTS = 400;
const MOST_LEVELS = 60;

type Point = { threshold: number; score: number };

export async function columnCurve(
  experiment: Experiment,
  rows: Uint32Array,
  column: string,
): Promise<ColumnCurve> {
  const feature = findFeature(experiment, column);
  const input = experiment.data.inputs[feature];
  if (input.kind === 'levels')
    return levelsCurve(experiment, rows, input, experiment.features[feature].levels);

  const data = { ...experiment.data, inputs: [input] };
  const arrangement = await arrange(data, rows, serialExecutor);
  const splitter = new Splitter(data, experiment.options, arrangement);
  const { node } = splitter;
  node.load(0, rows.length);
  if (node.isPure) return { kind: 'thresholds', points: [] };
  const order = input.kind === 'sorted' ? arrangement.orders[0] : orderByCode(input, node);
  const points = sampleCuts(node, input, order);
  const best = splitter.bestOn(0);
  if (best?.kind === 'threshold' && !points.some((p) => p.threshold === best.threshold)) {
    points.push({
      threshold: best.threshold,
      score: Math.max(0, best.merit / node.totals[WEIGHT]),
    });
  }
  return { kind: 'thresholds', points: points.toSorted((a, b) => a.threshold - b.threshold) };
}

/** Cuts spread evenly over the rows, each with missing values on its better side. */
function sampleCuts(
  node: NodeRows,
  { values }: SortedInput | CountedInput,
  order: Int32Array,
): Point[] {
  const [left, missing] = [node.newTotals(), node.newTotals()];
  const valueAt = (at: number): number => values[order[at] & node.rowMask];
  let end = order.length;
  while (end > 0 && Number.isNaN(valueAt(end - 1))) node.addEntry(missing, 0, order[--end]);
  const points = [];
  for (let at = 0, next = 0; at < end - 1; at++) {
    node.addEntry(left, 0, order[at]);
    if (at < next || valueAt(at) === valueAt(at + 1)) continue;
    next = at + end / MOST_POINTS;
    const withMissing = left.slice();
    if (missing[ROWS] > 0) addTotals(withMissing, missing, 0, node.stride);
    const merit = Math.max(node.meritOf(left), node.meritOf(withMissing));
    if (merit === -Infinity) continue;
    const threshold = thresholdBetween(valueAt(at), valueAt(at + 1));
    points.push({ threshold, score: Math.max(0, merit / node.totals[WEIGHT]) });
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
  { data }: Experiment,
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
