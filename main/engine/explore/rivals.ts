import type { Criterion } from '#shared/model/settings.ts';
import type { Candidate, NodeSplits, Tally } from '#shared/model/splits.ts';
import type { Feature } from '#shared/model/tree.ts';
import { conditionFor } from '#shared/tree/conditions.ts';
import { arrange, type Arrangement } from '../grow/arrangement.ts';
import { crewFor, type Crew, type Task } from '../parallel/crew.ts';
import type { SplitRules } from '../prepare/plan.ts';
import type { Study } from '../prepare/study.ts';
import type { TrainingSet } from '../prepare/training-set.ts';
import { Histogram } from '../split/histogram.ts';
import { NodeRows } from '../split/node-rows.ts';
import type { Split } from '../split/split.ts';
import { Splitter } from '../split/splitter.ts';
import { rowsOfLevels } from './level-rows.ts';
import { classTally, tallyBranches, tallyCut, tallyGroups, tallyLevels } from './tally.ts';

interface Contest {
  data: TrainingSet;
  rules: SplitRules;
  arrangement: Arrangement;
  rows: Uint32Array;
  criteria: Criterion[];
}

interface Tallied {
  split: Split;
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
    const tally = (split: Split): Tally[] => {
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
  study: Study,
  rows: Uint32Array,
  crew: Crew,
  bestOnly = false,
): Promise<NodeSplits> {
  return rankArranged(study, rows, await arrange(study.data, rows, crew), crew, bestOnly);
}

export async function rankArranged(
  { data, plan, features }: Study,
  rows: Uint32Array,
  arrangement: Arrangement,
  crew: Crew,
  bestOnly: boolean,
): Promise<NodeSplits> {
  const node = new NodeRows(data, plan, arrangement.rows);
  node.load(0, rows.length);
  const tally =
    data.classCount > 0 ? classTally(node, node.totals) : tallyGroups(data, rows, 1, () => 0)[0];
  if (node.isPure) return { tally, rivals: [], unsplittable: [] };

  const compared: Criterion[] = data.classCount > 0 && !bestOnly ? ['gini', 'entropy'] : [];
  const criteria = [...new Set([plan.criterion, ...compared])];
  const found = await crewFor(crew, rows.length * features.length).map(
    rivalTask,
    { data, rules: plan, arrangement, rows, criteria },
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

function testOf({ threshold, groups, missingBranch }: Split): string {
  return JSON.stringify([threshold, groups, missingBranch]);
}

function candidateOf(
  feature: Feature,
  { split, tallies }: Tallied,
  levelRows?: number[][],
): Candidate {
  const branches = tallies.map((tally, position) => ({
    tally,
    condition: conditionFor(feature, {
      position,
      threshold: split.threshold,
      levels: split.groups?.[position],
      levelRows: levelRows?.[position],
      takesMissing: split.missingBranch === position,
    }),
  }));
  return { column: feature.name, branches };
}
