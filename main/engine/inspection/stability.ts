import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { Stability } from '#shared/model/inspection.ts';
import type { Split } from '#shared/model/tree.ts';
import { serialExecutor } from '../data/executor.ts';
import { allRows } from '../data/rows.ts';
import { excerpt } from '../data/subset.ts';
import type { TrainingSet } from '../data/training-set.ts';
import { arrange } from '../growth/arrangement.ts';
import { Splitter } from '../growth/splitting/splitter.ts';
import { NOISE } from '../learners/c45/best-cut.ts';
import { searched } from '../learners/c45/explore-c45.ts';
import { Judge } from '../learners/c45/judge.ts';
import type { Sample } from '../learners/c45/sample.ts';
import { Search } from '../learners/c45/search.ts';
import type { Experiment } from '../validation/experiment.ts';
import type { Options } from '../validation/options.ts';
import { innerSpan, samplePositions } from './sampling.ts';

const RESAMPLES = 100;
const TAIL = 0.05;
const MOST_CELLS = 160_000;
const ROWS = { fewest: 300, most: 10_000 };

/** Searches one resample, given how much of each row it holds, for each column's best split. */
type Contest = (drawn: Uint32Array, amounts: Float64Array) => Promise<Result[]>;

interface Result {
  split: Split;
  /** True of all that tie for first. */
  wins: boolean;
}

/** Bootstraps a node's rows, and holds the contest for its split again on each resample. */
export async function measureStability(experiment: Experiment, sample: Sample): Promise<Stability> {
  const { features, options } = experiment;
  const affordable = Math.floor(MOST_CELLS / features.length);
  const most = Math.min(ROWS.most, Math.max(ROWS.fewest, affordable));
  const kept = samplePositions(sample.rows.length, most, options.seed);
  const rows = kept.map((at) => sample.rows[at]);
  const data = excerpt(experiment.data, rows);
  const every = allRows(rows.length);
  const contest = (options.algorithm === 'c45' ? c45Contest : plainContest)(data, options);
  const random = mersenne(options.seed + 1);
  const records = features.map(() => ({ wins: 0, thresholds: new Array<number>() }));

  for (let resample = 0; resample < RESAMPLES; resample++) {
    const amounts = new Float64Array(rows.length);
    for (let draw = 0; draw < rows.length; draw++) {
      const at = uniformInt(random, 0, rows.length - 1);
      amounts[at] += sample.shares?.[kept[at]] ?? 1;
    }
    const drawn = every.filter((row) => amounts[row] > 0);
    const results = await contest(drawn, amounts);
    const winners = results.filter(({ wins }) => wins);
    for (const { split } of winners) records[split.feature].wins += 1 / winners.length;
    for (const { split } of results)
      if (split.kind === 'threshold') records[split.feature].thresholds.push(split.threshold);
  }

  const columns = records.map(({ wins, thresholds }, feature) => ({
    column: features[feature].name,
    wins: wins / RESAMPLES,
    thresholds: thresholds.length > 0 ? innerSpan(thresholds, TAIL) : null,
  }));
  return {
    resamples: RESAMPLES,
    rows: rows.length,
    nodeRows: sample.rows.length,
    columns: columns.toSorted((a, b) => b.wins - a.wins),
  };
}

function plainContest(data: TrainingSet, options: Options): Contest {
  return async (drawn, amounts) => {
    const weights = amounts.map((amount, row) => amount * (data.weights?.[row] ?? 1));
    const resampled = { ...data, weights, weightOfClass: undefined };
    const splitter = new Splitter(
      resampled,
      options,
      await arrange(resampled, drawn, serialExecutor),
    );
    const { node } = splitter;
    node.load(0, drawn.length);
    if (node.isPure) return [];
    const splits = data.inputs.flatMap((_, feature) => splitter.bestOn(feature) ?? []);
    const best = splits.reduce((most, { merit }) => Math.max(most, merit), -Infinity);
    return splits.map((split) => ({ split, wins: split.merit >= best - node.tie }));
  };
}

function c45Contest(data: TrainingSet, options: Options): Contest {
  const every = allRows(data.rowCount);
  const judge = new Judge(data, every, options.criterion);
  const search = new Search(data, every, options);
  return async (drawn, amounts) => {
    const shares = Float64Array.from(drawn, (row) => amounts[row]);
    const node = searched(data, { rows: drawn, shares });
    const { entries, averageGain, winner } = judge.contest(search.everyColumn(node), node.tally);
    return entries.map((entry) => ({
      split: entry.found.split(),
      wins:
        winner !== null &&
        entry.score >= winner.score - NOISE &&
        judge.standing(entry, averageGain) === 'eligible',
    }));
  };
}
