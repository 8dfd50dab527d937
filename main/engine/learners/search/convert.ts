// Between trees whose splits test a table's values, and trees whose splits list bins.

import type { Split, SplitTest } from '#shared/model/tree.ts';
import { heaviest } from '#shared/tree/nodes.ts';
import { levelsOfCode } from '../../data/shape-levels.ts';
import type { LevelsInput, TrainingSet } from '../../data/training-set.ts';
import { thresholdBetween, groupsAround } from '../../growth/splitting/split.ts';
import { type TreeNode, blankLeaf } from '../../model/node.ts';
import { assignRows } from '../../model/routing.ts';
import { placeOf, type BinnedData } from './binned-data.ts';
import { binnedLeaf, type RoutedNode, type BinnedNode } from './binned-tree.ts';

/** Refitting gives a leaf its heaviest class, so the search's own label is kept apart. */
export interface LabelledNode extends TreeNode {
  label?: number;
}

/** Splits that are also in the `locked` tree are pinned. */
export function toBinnedNode(
  data: TrainingSet,
  binned: BinnedData,
  node: TreeNode,
  locked?: TreeNode,
): BinnedNode {
  const { split, children } = node;
  if (!split) return binnedLeaf(data.classCount > 0 ? node.prediction : 0);
  const largest = heaviest(children.map(({ weight }) => weight));
  const { branchOf } = assignRows(data, binned.columns[split.feature].samples, split, largest);
  const pinned = locked?.split ? { split, isLocked: locked.isLocked ?? false } : undefined;
  return {
    split: { feature: split.feature, branchOf: Uint16Array.from(branchOf), pinned },
    children: children.map((child, branch) =>
      toBinnedNode(data, binned, child, locked?.children[branch]),
    ),
    label: 0,
  };
}

/** Its figures are yet to be counted. A threshold lies midway between the node's own values. */
export function toTreeNode(data: TrainingSet, binned: BinnedData, node: RoutedNode): LabelledNode {
  const { split, label } = node;
  if (!split) return { ...blankLeaf(), label };
  const children = node.children.map((child) => toTreeNode(data, binned, child));
  if (split.pinned) return { ...blankLeaf(), ...split.pinned, children };
  const { feature } = split;
  const input = data.inputs[feature];
  const sides = node.children.map(({ rows }) => Array.from(rows, (row) => binned.origins[row]));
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
  const onValues: Split = {
    ...(input.kind === 'levels'
      ? { kind: 'levels', groups: groupsAround(input.ordinal!.sequence, test) }
      : test),
    feature,
    missingBranch,
  };
  return { ...blankLeaf(), split: onValues, children: order.map((branch) => children[branch]) };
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
