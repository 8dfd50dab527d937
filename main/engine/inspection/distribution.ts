import { scaleLinear } from 'd3-scale';
import type { Distribution } from '#shared/model/inspection.ts';
import { InputError } from '#shared/problem.ts';
import { findFeature } from '../data/features.ts';
import { tallyGroups } from '../data/tally.ts';
import { withShares, type Sample } from '../growth/sample.ts';
import type { Experiment } from '../validation/experiment.ts';
import { innerSpan, MOST_POINTS, sampleRows } from './sampling.ts';

const BINS = { fewest: 8, most: 40 };
const ROWS_THAT_SET_THE_BINS = 5000;
/** So that a few outliers do not squeeze every other row into one bin. */
const TAIL = 0.002;

export function distributionOf(
  experiment: Experiment,
  sample: Sample,
  column: string,
): Distribution {
  const { data, options } = experiment;
  const input = data.inputs[findFeature(experiment, column)];
  if (input.kind === 'levels') throw new InputError('not-numbers', { column });
  const { values } = input;
  const known = sample.rows.filter((row) => Number.isFinite(values[row]));
  const some = sampleRows(known, ROWS_THAT_SET_THE_BINS, options.seed);
  const edges = some.length > 0 ? binEdges(Array.from(some, (row) => values[row])) : [0];
  const count = edges.length - 1;
  const binOf = (row: number): number => {
    if (Number.isNaN(values[row])) return count;
    let bin = 0;
    while (bin < count - 1 && values[row] > edges[bin + 1]) bin++;
    return bin;
  };
  const tallies = tallyGroups(withShares(data, sample), sample.rows, count + 1, binOf);
  const drawn = data.classCount > 0 ? [] : sampleRows(known, MOST_POINTS, options.seed);
  return {
    bins: edges.slice(1).map((to, bin) => ({ from: edges[bin], to, tally: tallies[bin] })),
    missingRows: tallies[count].rows,
    points: Array.from(drawn, (row) => ({ x: values[row], y: data.targets[row] })),
  };
}

/** Round edges. For whole numbers they fall between values, as thresholds do. */
function binEdges(values: number[]): number[] {
  const [low, high] = innerSpan(values, TAIL);
  const wanted = Math.min(BINS.most, Math.max(BINS.fewest, 2 * Math.sqrt(values.length)));
  const [first, second] = scaleLinear([low, high], [0, 1]).ticks(wanted);
  const round = (value: number): number => Number(value.toPrecision(15));
  const isWhole = values.every(Number.isInteger);
  const step = Math.max(isWhole ? 1 : 0, Number((second - first).toPrecision(1)));
  if (!(step > 0 && step < Infinity)) return [low - 0.5, high + 0.5];
  const shift = isWhole ? -0.5 : 0;
  const start = Math.ceil((low - shift) / step) - 1;
  const count = Math.max(1, Math.ceil((high - shift) / step) - start);
  return Array.from({ length: count + 1 }, (_, edge) => round((start + edge) * step + shift));
}
