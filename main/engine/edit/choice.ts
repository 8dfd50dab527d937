import type { SplitChoice } from '#shared/model/edits.ts';
import { NONE, type Tree } from '#shared/model/tree.ts';
import { InputError } from '#shared/problem.ts';
import { splitRuleAt, type Rule } from '../grow/draft.ts';
import type { Study } from '../prepare/study.ts';
import type { LevelsInput } from '../prepare/training-set.ts';
import { branchCount } from '../split/split.ts';

export function ruleOfChoice({ data, features }: Study, choice: SplitChoice): Rule {
  const { column, test } = choice;
  const feature = features.findIndex(({ name }) => name === column);
  if (feature === NONE) throw new InputError('split-column-unused', { column });
  const input = data.inputs[feature];
  const { levels } = features[feature];
  const isCategory = input.kind === 'levels';
  if (test === 'presence') {
    const groups = isCategory ? [[...levels.keys()], []] : null;
    return { feature, threshold: isCategory ? NaN : Infinity, groups, missingBranch: 1 };
  }
  const { missingBranch = NONE } = choice;
  if (typeof test === 'number') {
    if (isCategory || missingBranch > 1) throw new InputError('split-misfit', { column });
    return { feature, threshold: test, groups: null, missingBranch };
  }
  const codeOf = new Map(levels.map((level, code) => [level, code]));
  const groups = test.map((group) => group.map((level) => codeOf.get(level) ?? NONE));
  const named = groups.flat();
  const isSound = !named.includes(NONE) && new Set(named).size === named.length;
  if (!isCategory || !isSound || missingBranch >= groups.length)
    throw new InputError('split-misfit', { column });
  return { feature, threshold: NaN, groups: keepPoolWhole(input, groups), missingBranch };
}

/** Pooled levels cannot be told apart, so all of them follow the first that is named. */
export function keepPoolWhole({ pool = [] }: LevelsInput, groups: number[][]): number[][] {
  const pooled = new Set(pool);
  const home = groups.findIndex((group) => group.some((code) => pooled.has(code)));
  return groups.map((group, branch) => [
    ...group.filter((code) => !pooled.has(code)),
    ...(branch === home ? pool : []),
  ]);
}

/** For each branch of a new rule, the position of the child whose splits it keeps, or NONE. */
export function inheritance(tree: Tree, node: number, rule: Rule): number[] {
  const branches = Array.from({ length: branchCount(rule) }, (_, branch) => branch);
  if (tree.feature[node] !== rule.feature) return branches.fill(NONE);
  if (tree.childCount[node] === branches.length) return branches;
  const old = splitRuleAt(tree, node).groups ?? [];
  const heirs = (rule.groups ?? []).map(([code]) => old.findIndex((group) => group.includes(code)));
  return heirs.map((child, branch) => (heirs.indexOf(child) === branch ? child : NONE));
}
