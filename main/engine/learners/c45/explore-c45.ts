import type { Candidate, ColumnCurve, NodeSplits } from '#shared/model/splits.ts';
import { ROOT, type Tree, type Split } from '#shared/model/tree.ts';
import { conditionFor } from '#shared/tree/conditions.ts';
import { measureOf, splitFigures, sum } from '#shared/tree/impurity.ts';
import { isLeaf, pathTo, splitAt, limitOf } from '#shared/tree/nodes.ts';
import type { TrainingSet } from '../../data/training-set.ts';
import { columnCurve } from '../../inspection/curve.ts';
import { rowsOfLevels } from '../../model/counts.ts';
import type { Experiment } from '../../validation/experiment.ts';
import { NOISE } from './best-cut.ts';
import { Judge, type Entry } from './judge.ts';
import { Ranker } from './ranking.ts';
import { divide, spread, tallySample, type Sample } from './sample.ts';
import { Search, type SearchedNode } from './search.ts';

const MOST_POINTS = 400;

interface TreeNode {
  tree: Tree;
  node: number;
}

/** Every column's best split at a node, or at the root, in C4.5's order. `rows` grew the tree. */
export function rankC45Splits(
  experiment: Experiment,
  rows: Uint32Array,
  at?: TreeNode,
): NodeSplits {
  const { data, options, features } = experiment;
  const node = searched(data, sampleAt(data, rows, at));
  const { tally, sample } = node;
  if (Math.max(...tally.classes) >= tally.weight * (1 - NOISE))
    return { tally, rivals: [], unsplittable: [] };

  const judge = new Judge(data, rows, options.criterion);
  const columns = new Search(data, rows, options).everyColumn(node);
  const { entries, averageGain, winner } = judge.contest(columns, tally);
  const [byGini, byEntropy] = (['gini', 'entropy'] as const).map((criterion) =>
    criterion === measureOf(options.criterion)
      ? columns
      : new Search(data, rows, { ...options, criterion }).everyColumn(node),
  );
  const candidateOf = (entry: Entry): Candidate => {
    const split = entry.found.split();
    const { known, missing } = divide(data, sample, split);

    const levelRows = rowsOfLevels(data, sample.rows, split);
    const branches = known.map((part, position) => ({
      tally: tallySample(data, part),
      condition: conditionFor(features[split.feature], split, position, levelRows?.[position]),
    }));
    const standing = judge.standing(entry, averageGain);
    const c45 = {
      missing: tallySample(data, missing),
      cuts: entry.found.cuts,
      averageGain,
      standing,
    };
    return { column: features[split.feature].name, branches, c45 };
  };

  // A raised split was chosen on fewer rows, so it stands in for its column's best on these.
  const own = at && !isLeaf(at.tree, at.node) ? splitAt(at.tree, at.node) : null;
  const isRaised = own !== null && !(winner && isSameSplit(own, winner.found.split()));
  const shown = entries.filter(({ feature }) => !isRaised || feature !== own.feature);
  if (isRaised) {
    const branches = divide(data, sample, own).known.map((part) => ({
      tally: tallySample(data, part),
    }));
    const branchWeights = branches.map((branch) => branch.tally.weight);
    const saving = splitFigures(branches, measureOf(options.criterion)).gain * sum(branchWeights);
    const cuts = columns[own.feature]?.cuts ?? 0;
    shown.push(judge.enter(own.feature, { split: () => own, saving, branchWeights, cuts }, tally));
  }
  const isOut = (entry: Entry): number => Number(judge.standing(entry, averageGain) !== 'eligible');
  const rivals = shown
    .toSorted(
      (a, b) =>
        isOut(a) - isOut(b) ||
        (Math.abs(a.score - b.score) > NOISE ? b.score - a.score : a.feature - b.feature),
    )
    .map((entry) => {
      const best = candidateOf(entry);
      const under = ({ [entry.feature]: found }: typeof columns): Candidate | null => {
        if (!found) return null;
        const { column, branches } =
          found === entry.found ? best : candidateOf({ ...entry, found });
        return { column, branches };
      };
      return { best, byGini: under(byGini), byEntropy: under(byEntropy) };
    });
  const splittable = new Set(shown.map(({ feature }) => feature));
  const unsplittable = features.filter((_, feature) => !splittable.has(feature));
  return { tally, rivals, unsplittable: unsplittable.map(({ name }) => name), isRaised };
}

/** For a number, the gain of each cut among the rows that have a value, by which C4.5 picks one. */
export async function c45Curve(
  experiment: Experiment,
  rows: Uint32Array,
  at: TreeNode,
  column: string,
): Promise<ColumnCurve> {
  const sample = sampleAt(experiment.data, rows, at);
  const feature = experiment.features.findIndex(({ name }) => name === column);
  const input = experiment.data.inputs[feature];
  if (feature === -1 || input.kind === 'levels')
    return levelsCurve(experiment, sample, feature, column);

  const data = { ...experiment.data, inputs: [input] };
  const every = input.kind === 'sorted' ? sample.rows.length / MOST_POINTS : 0;
  const points = new Map<number, number>();
  let [tried, next, best] = [0, 0, -Infinity];
  const [found] = new Search(data, rows, experiment.options, (threshold, gain) => {
    best = Math.max(best, gain);
    if (tried++ < next) return;
    next += every;
    points.set(threshold(), gain);
  }).everyColumn(searched(data, sample));
  if (found) points.set(limitOf(found.split()), best);
  const cuts = Array.from(points, ([threshold, gain]) => ({ threshold, score: Math.max(0, gain) }));
  return { kind: 'thresholds', points: cuts.toSorted((a, b) => a.threshold - b.threshold) };
}

/** Any tree's chart of levels, with each row weighed and counted by the part of it that is here. */
async function levelsCurve(
  experiment: Experiment,
  { rows, shares }: Sample,
  feature: number,
  column: string,
): Promise<ColumnCurve> {
  const { data } = experiment;
  const input = data.inputs[feature];
  if (!shares || input?.kind !== 'levels') return columnCurve(experiment, rows, column);
  const weights = new Float64Array(data.rowCount);
  const counts = new Map<string | null, number>();
  rows.forEach((row, at) => {
    const level = experiment.features[feature].levels[input.codes[row]] ?? null;
    weights[row] = shares[at] * (data.weights?.[row] ?? 1);
    counts.set(level, (counts.get(level) ?? 0) + shares[at]);
  });
  const curve = await columnCurve(
    { ...experiment, data: { ...data, weights, weightOfClass: undefined } },
    rows,
    column,
  );
  if (curve.kind === 'levels')
    for (const { level, tally } of curve.levels) tally.rows = counts.get(level) ?? tally.rows;
  return curve;
}

export function sampleAt(data: TrainingSet, rows: Uint32Array, at?: TreeNode): Sample {
  let sample: Sample = { rows, shares: null };
  if (!at) return sample;
  const { tree, node } = at;
  for (const step of pathTo(tree, node).filter((each) => each !== ROOT)) {
    const parent = tree.parent[step];
    sample = spread(
      data,
      divide(data, sample, splitAt(tree, parent)),
    )(step - tree.firstChild[parent]);
  }
  return sample;
}

export function searched(data: TrainingSet, sample: Sample): SearchedNode {
  return { sample, tally: tallySample(data, sample), ranking: new Ranker(data).rank(sample.rows) };
}

function isSameSplit(a: Split, b: Split): boolean {
  const key = (split: Split): string =>
    JSON.stringify([split.feature, split.kind === 'levels' ? split.groups : limitOf(split)]);
  return key(a) === key(b);
}
