// Between trees of rules on the table, and shapes on a grid's bins.

import type { Split, SplitTest } from '#shared/model/tree.ts';
import { heaviest } from '#shared/tree/nodes.ts';
import { levelsOfCode } from '../../data/shape-levels.ts';
import type { LevelsInput, TrainingSet } from '../../data/training-set.ts';
import { thresholdBetween, groupsAround } from '../../growth/splitting/split.ts';
import { type TreeNode, blankLeaf } from '../../model/node.ts';
import { assignRows } from '../../model/routing.ts';
import { bareShape, type Bough, type Shape } from './bough.ts';
import { placeOf, type Grid } from './grid.ts';

/** Refitting gives a leaf its heaviest class, so the search's own label is kept apart. */
export interface LabelledShoot extends TreeNode {
  label?: number;
}

/** Splits that are also in the `stem` are pinned. */
export function shapeFrom(data: TrainingSet, grid: Grid, node: TreeNode, stem?: TreeNode): Shape {
  const { split, children } = node;
  if (!split) return bareShape(data.classCount > 0 ? node.prediction : 0);
  const largest = heaviest(children.map(({ weight }) => weight));
  const { branchOf } = assignRows(data, grid.columns[split.feature].samples, split, largest);
  const pinned = stem?.split ? { split, isLocked: stem.isLocked ?? false } : undefined;
  return {
    fork: { feature: split.feature, branchOf: Uint16Array.from(branchOf), pinned },
    children: children.map((child, branch) => shapeFrom(data, grid, child, stem?.children[branch])),
    label: 0,
  };
}

/** Its figures are yet to be counted. A threshold lies midway between the node's own values. */
export function shootFrom(data: TrainingSet, grid: Grid, bough: Bough): LabelledShoot {
  const { fork, label } = bough;
  if (!fork) return { ...blankLeaf(), label };
  const children = bough.children.map((child) => shootFrom(data, grid, child));
  if (fork.pinned) return { ...blankLeaf(), ...fork.pinned, children };
  const { feature } = fork;
  const input = data.inputs[feature];
  const sides = bough.children.map(({ rows }) => Array.from(rows, (row) => grid.origins[row]));
  if (input.kind === 'levels' && !input.ordinal) {
    const codes = sides.map((rows) =>
      [...new Set(rows.map((row) => input.codes[row]))].toSorted((a, b) => a - b),
    );
    // As in a greedy tree, the earliest level takes the first branch.
    const inOrder = <Item>(items: Item[]): Item[] =>
      codes[0][0] > codes[1][0] ? items.toReversed() : items;
    return {
      ...blankLeaf(),
      split: groupSplit(feature, input, inOrder(codes)),
      children: inOrder(children),
    };
  }

  const valueOf = (row: number): number =>
    input.kind === 'levels' ? placeOf(input.ordinal!.places, row) : input.values[row];
  const spans = sides.map((rows) => spanOf(rows.map(valueOf)));
  const order = spans[0].low <= spans[1].low ? [0, 1] : [1, 0];
  const [lower, upper] = order.map((branch) => spans[branch]);
  const test: SplitTest =
    upper.low === Infinity
      ? { kind: 'presence' }
      : { kind: 'threshold', threshold: thresholdBetween(lower.high, upper.low) };
  const missingBranch = [lower, upper].findIndex(({ hasMissing }) => hasMissing);
  const split: Split = {
    ...(input.kind === 'levels'
      ? { kind: 'levels', groups: groupsAround(input.ordinal!.sequence, test) }
      : test),
    feature,
    missingBranch,
  };
  return { ...blankLeaf(), split, children: order.map((branch) => children[branch]) };
}

function groupSplit(feature: number, input: LevelsInput, codes: number[][]): Split {
  const { missingCode } = input;
  const groups = codes.map((held) =>
    held.flatMap((code) => (code === missingCode ? [] : levelsOfCode(input, code))),
  );
  const missingBranch = codes.findIndex((held) => held.includes(missingCode));
  return { kind: 'levels', groups, feature, missingBranch };
}

function spanOf(values: number[]): { low: number; high: number; hasMissing: boolean } {
  const span = { low: Infinity, high: -Infinity, hasMissing: false };
  for (const value of values) {
    if (value < span.low) span.low = value;
    if (value > span.high) span.high = value;
    span.hasMissing ||= Number.isNaN(value);
  }
  return span;
}
