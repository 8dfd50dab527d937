import { NONE } from '#shared/model/tree.ts';
import { heaviest } from '#shared/tree/nodes.ts';
import type { Rule } from '../grow/draft.ts';
import { levelsOfCode } from '../prepare/shape-levels.ts';
import type { Input, TrainingSet } from '../prepare/training-set.ts';
import { branchCount } from '../split/split.ts';

export interface Deal {
  /** The rule, now naming a branch for every level and missing value that it met. */
  rule: Rule;
  /** By position in the rows. */
  branchOf: Int32Array;
}

/** Rows that the rule does not provide for go to `fallback`, or else to the largest branch. */
export function dealRows(
  { inputs, weights }: TrainingSet,
  rows: Uint32Array,
  rule: Rule,
  fallback?: number,
): Deal {
  const input = inputs[rule.feature];
  const branchOf = namedBranches(input, rows, rule);
  if (!branchOf.includes(NONE)) return { rule, branchOf };
  const sizes = new Float64Array(branchCount(rule));
  for (let at = 0; at < rows.length; at++) {
    if (branchOf[at] !== NONE) sizes[branchOf[at]] += weights ? weights[rows[at]] : 1;
  }
  const branch = fallback ?? heaviest(sizes);
  const strays = new Set<number>();
  for (let at = 0; at < rows.length; at++) {
    if (branchOf[at] !== NONE) continue;
    branchOf[at] = branch;
    if (input.kind === 'levels') strays.add(input.codes[rows[at]]);
  }
  if (input.kind !== 'levels') return { rule: { ...rule, missingBranch: branch }, branchOf };
  const missingBranch = strays.delete(input.missingCode) ? branch : rule.missingBranch;
  const added = [...strays].flatMap((code) => levelsOfCode(input, code));
  const groups = rule.groups?.with(branch, [...rule.groups[branch], ...added]) ?? null;
  return { rule: { ...rule, groups, missingBranch }, branchOf };
}

function namedBranches(input: Input, rows: Uint32Array, rule: Rule): Int32Array {
  const { threshold, groups, missingBranch } = rule;
  const branchOf = new Int32Array(rows.length);
  if (input.kind === 'levels') {
    const { codes, missingCode } = input;
    const byCode = new Int32Array(missingCode + 1).fill(NONE);
    groups?.forEach((group, branch) => group.forEach((code) => (byCode[code] = branch)));
    byCode[missingCode] = missingBranch;
    for (let at = 0; at < rows.length; at++) branchOf[at] = byCode[codes[rows[at]]];
    return branchOf;
  }
  const { values } = input;
  for (let at = 0; at < rows.length; at++) {
    const value = values[rows[at]];
    branchOf[at] = Number.isNaN(value) ? missingBranch : +(value > threshold);
  }
  return branchOf;
}

export function rowsByBranch(rows: Uint32Array, { rule, branchOf }: Deal): Uint32Array[] {
  const sizes = new Int32Array(branchCount(rule));
  for (let at = 0; at < rows.length; at++) sizes[branchOf[at]]++;
  const parts = Array.from(sizes, (size) => new Uint32Array(size));
  for (let at = rows.length - 1; at >= 0; at--)
    parts[branchOf[at]][--sizes[branchOf[at]]] = rows[at];
  return parts;
}
