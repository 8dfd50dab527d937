// Between trees of rules on the table, and shapes on a grid's bins.

import { heaviest } from '#shared/tree/nodes.ts';
import { dealRows } from '../edit/deal-rows.ts';
import { blankLeaf, type Shoot } from '../edit/refit.ts';
import type { Rule } from '../grow/draft.ts';
import { levelsOfCode } from '../prepare/shape-levels.ts';
import type { LevelsInput, TrainingSet } from '../prepare/training-set.ts';
import { thresholdBetween } from '../split/split.ts';
import { bareShape, type Bough, type Shape } from './bough.ts';
import { placeOf, type Grid } from './grid.ts';

/** Refitting gives a leaf its heaviest class, so the search's own label is kept apart. */
export interface LabelledShoot extends Shoot {
  label?: number;
}

/** Splits that are also in the `stem` are pinned. */
export function shapeFrom(data: TrainingSet, grid: Grid, shoot: Shoot, stem?: Shoot): Shape {
  const { rule, children } = shoot;
  if (!rule) return bareShape(data.classCount > 0 ? shoot.prediction : 0);
  const largest = heaviest(children.map(({ weight }) => weight));
  const { branchOf } = dealRows(data, grid.columns[rule.feature].samples, rule, largest);
  const pinned = stem?.rule ? { rule, isLocked: stem.isLocked ?? false } : undefined;
  return {
    fork: { feature: rule.feature, branchOf: Uint16Array.from(branchOf), pinned },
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
      rule: groupRule(feature, input, inOrder(codes)),
      children: inOrder(children),
    };
  }

  const valueOf = (row: number): number =>
    input.kind === 'levels' ? placeOf(input.ordinal!.places, row) : input.values[row];
  const spans = sides.map((rows) => spanOf(rows.map(valueOf)));
  const order = spans[0].low <= spans[1].low ? [0, 1] : [1, 0];
  const [lower, upper] = order.map((branch) => spans[branch]);
  const threshold = upper.low === Infinity ? Infinity : thresholdBetween(lower.high, upper.low);
  const missingBranch = [lower, upper].findIndex(({ hasMissing }) => hasMissing);
  const rule: Rule = { feature, threshold, groups: null, missingBranch };
  if (input.kind === 'levels') {
    const { sequence } = input.ordinal!;
    const lowCount = Math.floor(threshold) + 1;
    rule.groups = [sequence.slice(0, lowCount), sequence.slice(lowCount)];
    rule.threshold = NaN;
  }
  return { ...blankLeaf(), rule, children: order.map((branch) => children[branch]) };
}

function groupRule(feature: number, input: LevelsInput, codes: number[][]): Rule {
  const { missingCode } = input;
  const groups = codes.map((held) =>
    held.flatMap((code) => (code === missingCode ? [] : levelsOfCode(input, code))),
  );
  const missingBranch = codes.findIndex((held) => held.includes(missingCode));
  return { feature, threshold: NaN, groups, missingBranch };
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
