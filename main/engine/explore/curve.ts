import type { ColumnCurve, Tally } from '#shared/model/splits.ts';
import { mergeTallies } from '#shared/tree/impurity.ts';
import { arrange } from '../grow/arrangement.ts';
import { soloCrew } from '../parallel/crew.ts';
import type { Study } from '../prepare/study.ts';
import type { CountedInput, LevelsInput, SortedInput } from '../prepare/training-set.ts';
import type { NodeRows } from '../split/node-rows.ts';
import { thresholdBetween } from '../split/split.ts';
import { Splitter } from '../split/splitter.ts';
import { addTotals, ROWS, WEIGHT } from '../split/totals.ts';
import { noSuchColumn } from '../table/find-column.ts';
import { tallyGroups } from './tally.ts';

const MOST_POINTS = 400;
const MOST_LEVELS = 60;

type Point = { threshold: number; score: number };

export async function columnCurve(
  study: Study,
  rows: Uint32Array,
  column: string,
): Promise<ColumnCurve> {
  const names = study.features.map(({ name }) => name);
  const feature = names.indexOf(column);
  if (feature === -1) throw noSuchColumn(column, names);
  const input = study.data.inputs[feature];
  if (input.kind === 'levels')
    return levelsCurve(study, rows, input, study.features[feature].levels);

  const data = { ...study.data, inputs: [input] };
  const arrangement = await arrange(data, rows, soloCrew);
  const splitter = new Splitter(data, study.plan, arrangement);
  const { node } = splitter;
  node.load(0, rows.length);
  if (node.isPure) return { kind: 'thresholds', points: [] };
  const order = input.kind === 'sorted' ? arrangement.orders[0] : orderByCode(input, rows);
  const points = sampleCuts(node, input, order);
  const best = splitter.bestOn(0);
  if (best && best.threshold < Infinity && !points.some((p) => p.threshold === best.threshold)) {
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
  order: Uint32Array,
): Point[] {
  const [left, missing] = [node.newTotals(), node.newTotals()];
  let end = order.length;
  while (end > 0 && Number.isNaN(values[order[end - 1]])) node.addRow(missing, 0, order[--end]);
  const points = [];
  for (let at = 0, next = 0; at < end - 1; at++) {
    node.addRow(left, 0, order[at]);
    if (at < next || values[order[at]] === values[order[at + 1]]) continue;
    next = at + end / MOST_POINTS;
    const withMissing = left.slice();
    if (missing[ROWS] > 0) addTotals(withMissing, missing, 0, node.stride);
    const merit = Math.max(node.meritOf(left), node.meritOf(withMissing));
    if (merit === -Infinity) continue;
    const threshold = thresholdBetween(values[order[at]], values[order[at + 1]]);
    points.push({ threshold, score: Math.max(0, merit / node.totals[WEIGHT]) });
  }
  return points;
}

function orderByCode({ codes, missingCode }: CountedInput, rows: Uint32Array): Uint32Array {
  const next = new Int32Array(missingCode + 2);
  for (const row of rows) next[codes[row] + 1]++;
  for (let code = 1; code < next.length; code++) next[code] += next[code - 1];
  const order = new Uint32Array(rows.length);
  for (const row of rows) order[next[codes[row]]++] = row;
  return order;
}

function levelsCurve(
  { data }: Study,
  rows: Uint32Array,
  input: LevelsInput,
  names: string[],
): ColumnCurve {
  const sizes = new Int32Array(input.missingCode + 1);
  for (const row of rows) sizes[input.codes[row]]++;
  const present = [...sizes.keys()].filter((code) => sizes[code] > 0);
  const shown = present.toSorted((a, b) => sizes[b] - sizes[a]).slice(0, MOST_LEVELS);
  const groupOf = new Int32Array(sizes.length).fill(shown.length);
  shown.forEach((code, group) => (groupOf[code] = group));
  const tallies = tallyGroups(data, rows, shown.length + 1, (row) => groupOf[input.codes[row]]);
  const { classes } = mergeTallies(tallies);
  const commonest = classes.indexOf(Math.max(...classes));
  const key = (tally: Tally): number =>
    data.classCount > 0 ? tally.classes[commonest] / tally.weight : tally.mean;
  const levels = shown
    .map((code, group) => ({ level: names[code] ?? null, tally: tallies[group] }))
    .toSorted((a, b) => key(b.tally) - key(a.tally));
  return { kind: 'levels', levels, levelCount: present.length };
}
