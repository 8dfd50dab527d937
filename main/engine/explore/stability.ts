import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { Stability } from '#shared/model/insight.ts';
import { NOISE } from '../c45/best-cut.ts';
import { searched } from '../c45/explore-c45.ts';
import { Judge } from '../c45/judge.ts';
import type { Sample } from '../c45/sample.ts';
import { Search } from '../c45/search.ts';
import { arrange } from '../grow/arrangement.ts';
import { soloCrew } from '../parallel/crew.ts';
import type { Plan } from '../prepare/plan.ts';
import type { Study } from '../prepare/study.ts';
import type { TrainingSet } from '../prepare/training-set.ts';
import { Splitter } from '../split/splitter.ts';
import { allRows } from '../table/rows.ts';
import { excerpt } from './excerpt.ts';
import { innerSpan, samplePositions } from './sampling.ts';

const RESAMPLES = 100;
const TAIL = 0.05;
const MOST_CELLS = 160_000;
const ROWS = { fewest: 300, most: 10_000 };

/** Searches one resample, given how much of each row it holds, for each column's best split. */
type Contest = (drawn: Uint32Array, amounts: Float64Array) => Promise<Result[]>;

interface Result {
  feature: number;
  threshold: number;
  /** True of all that tie for first. */
  wins: boolean;
}

/** Bootstraps a node's rows, and holds the contest for its split again on each resample. */
export async function measureStability(study: Study, sample: Sample): Promise<Stability> {
  const { features, plan } = study;
  const affordable = Math.floor(MOST_CELLS / features.length);
  const most = Math.min(ROWS.most, Math.max(ROWS.fewest, affordable));
  const kept = samplePositions(sample.rows.length, most, plan.seed);
  const rows = kept.map((at) => sample.rows[at]);
  const data = excerpt(study.data, rows);
  const every = allRows(rows.length);
  const contest = (plan.algorithm === 'c45' ? c45Contest : plainContest)(data, plan);
  const random = mersenne(plan.seed + 1);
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
    for (const { feature } of winners) records[feature].wins += 1 / winners.length;
    for (const { feature, threshold } of results)
      if (Number.isFinite(threshold)) records[feature].thresholds.push(threshold);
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

function plainContest(data: TrainingSet, plan: Plan): Contest {
  return async (drawn, amounts) => {
    const weights = amounts.map((amount, row) => amount * (data.weights?.[row] ?? 1));
    const resampled = { ...data, weights, weightOfClass: undefined };
    const splitter = new Splitter(resampled, plan, await arrange(resampled, drawn, soloCrew));
    const { node } = splitter;
    node.load(0, drawn.length);
    if (node.isPure) return [];
    const splits = data.inputs.flatMap((_, feature) => splitter.bestOn(feature) ?? []);
    const best = splits.reduce((most, { merit }) => Math.max(most, merit), -Infinity);
    return splits.map((split) => ({ ...split, wins: split.merit >= best - node.tie }));
  };
}

function c45Contest(data: TrainingSet, plan: Plan): Contest {
  const every = allRows(data.rowCount);
  const judge = new Judge(data, every, plan.criterion);
  const search = new Search(data, every, plan);
  return async (drawn, amounts) => {
    const shares = Float64Array.from(drawn, (row) => amounts[row]);
    const node = searched(data, { rows: drawn, shares });
    const { entries, averageGain, winner } = judge.contest(search.everyColumn(node), node.tally);
    return entries.map((entry) => ({
      feature: entry.feature,
      threshold: entry.found.rule().threshold,
      wins:
        winner !== null &&
        entry.score >= winner.score - NOISE &&
        judge.standing(entry, averageGain) === 'eligible',
    }));
  };
}
