import type { Criterion } from '#shared/model/options.ts';
import type { Candidate, NodeSplits, Tally } from '#shared/model/splits.ts';
import type { Feature } from '#shared/model/tree.ts';
import { conditionFor } from '#shared/tree/conditions.ts';
import { executorFor, type Executor, type Task } from '../data/executor.ts';
import { tallyGroups } from '../data/tally.ts';
import type { TrainingSet } from '../data/training-set.ts';
import { arrange, type Arrangement } from '../growth/arrangement.ts';
import type { SplitRules } from '../growth/rules.ts';
import { Histogram } from '../growth/splitting/histogram.ts';
import { NodeRows } from '../growth/splitting/node-rows.ts';
import type { ScoredSplit } from '../growth/splitting/split.ts';
import { Splitter } from '../growth/splitting/splitter.ts';
import { rowsOfLevels } from '../model/counts.ts';
import type { Experiment } from '../validation/experiment.ts';
import { classTally, tallyBranches, tallyCut, tallyLevels } from './tally.ts';

interface Contest {
  data: TrainingSet;
  rules: SplitRules;
  arrangement: Arrangement;
  rows: Uint32Array;
  criteria: Criterion[];
}

interface Tallied {
  split: ScoredSplit;
  tallies: Tally[];
}

/** One column's best split under each criterion. */
export const rivalTask: Task<Contest, number, Tallied[]> = {
  name: 'rival',
  start({ data, rules, arrangement, rows, criteria }) {
    const splitters = criteria.map((criterion) => {
      const splitter = new Splitter(data, { ...rules, criterion }, arrangement);
      splitter.node.load(0, rows.length);
      return splitter;
    });
    const { node } = splitters[0];
    const histogram = new Histogram();
    const tally = (split: ScoredSplit): Tally[] => {
      const input = data.inputs[split.feature];
      if (data.classCount === 0 || input.kind === 'counted')
        return tallyBranches(data, rows, split);
      return input.kind === 'sorted'
        ? tallyCut(node, input, arrangement.orders[split.feature], split)
        : tallyLevels(node, histogram, input, split);
    };
    return (feature) => {
      const found: Tallied[] = [];
      for (const split of splitters.flatMap((splitter) => splitter.bestOn(feature) ?? [])) {
        const alike = found.find((other) => testOf(other.split) === testOf(split));
        found.push({ split, tallies: alike?.tallies ?? tally(split) });
      }
      return found;
    };
  },
};

/** Every column's best split of some rows, best first. `bestOnly` spares the search under other criteria. */
export async function rankSplits(
  experiment: Experiment,
  rows: Uint32Array,
  executor: Executor,
  bestOnly = false,
): Promise<NodeSplits> {
  return rankArranged(
    experiment,
    rows,
    await arrange(experiment.data, rows, executor),
    executor,
    bestOnly,
  );
}

export async function rankArranged(
  { data, options, features }: Experiment,
  rows: Uint32Array,
  arrangement: Arrangement,
  executor: Executor,
  bestOnly: boolean,
): Promise<NodeSplits> {
  const node = new NodeRows(data, options, arrangement.rows);
  node.load(0, rows.length);
  const tally =
    data.classCount > 0 ? classTally(node, node.totals) : tallyGroups(data, rows, 1, () => 0)[0];
  if (node.isPure) return { tally, rivals: [], unsplittable: [] };

  const compared: Criterion[] = data.classCount > 0 && !bestOnly ? ['gini', 'entropy'] : [];
  const criteria = [...new Set([options.criterion, ...compared])];
  const found = await executorFor(executor, rows.length * features.length).map(
    rivalTask,
    { data, rules: options, arrangement, rows, criteria },
    [...features.keys()],
  );
  const rivals = found
    .filter((splits) => splits.length > 0)
    .toSorted(([{ split: a }], [{ split: b }]) =>
      Math.abs(a.merit - b.merit) > node.tie ? b.merit - a.merit : a.feature - b.feature,
    )
    .map((splits) => {
      const candidates = splits.map((each) =>
        candidateOf(features[each.split.feature], each, rowsOfLevels(data, rows, each.split)),
      );
      const under = (criterion: Criterion): Candidate | null =>
        candidates[criteria.indexOf(criterion)] ?? null;
      return { best: candidates[0], byGini: under('gini'), byEntropy: under('entropy') };
    });
  const unsplittable = features.filter((_, index) => found[index].length === 0);
  return { tally, rivals, unsplittable: unsplittable.map((feature) => feature.name) };
}

function testOf({ merit: _merit, drop: _drop, ...split }: ScoredSplit): string {
  return JSON.stringify(split);
}

function candidateOf(
  feature: Feature,
  { split, tallies }: Tallied,
  levelRows?: number[][],
): Candidate {
  const branches = tallies.map((tally, position) => ({
    tally,
    condition: conditionFor(feature, split, position, levelRows?.[position]),
  }));
  return { column: feature.name, branches };
}
