import { formatPercent, formatNumber, formatScore, formatWeight } from '../formatting/numbers.ts';
import type { Messages } from '../i18n/en/index.ts';
import { isWeighted } from '../model/recipe.ts';
import type { Model } from '../model/tree.ts';
import { impliedCutOff } from '../tree/decision.ts';
import { heaviest, tallyOf, rarestClass } from '../tree/nodes.ts';
import { markWeighted } from './sizes.ts';

const MOST_FACTORS_NAMED = 12;

export interface CutOff {
  positive: number;
  share: number;
}

/** The tree's cut-off. A searched tree of two classes has the one that its leaves' answers imply. */
export function cutOffOf({ tree, recipe }: Model): CutOff | null {
  if (tree.decision.threshold) return tree.decision.threshold;
  if (!tree.decision.labelRule || tree.decision.factors || tree.classCount !== 2) return null;
  const positive = recipe.search?.positive ?? rarestClass(tree);
  const share = impliedCutOff(tree, positive);
  return share === null ? null : { positive, share };
}

/** With as many decimals as it has, up to two. */
export function formatCutOff(share: number): string {
  return `${Number((100 * share).toFixed(2))}%`;
}

/** The decision rule in a few words. Null for regression. */
export function ruleChip({ decision: { chip } }: Messages, model: Model): string | null {
  const { target, tree } = model;
  if (!target.labels) return null;
  const cutOff = cutOffOf(model);
  if (tree.decision.factors) return chip.factors;
  if (cutOff) return chip.cutOff(target.labels[cutOff.positive], formatCutOff(cutOff.share));
  return tree.decision.labelRule ? chip.searched : chip.likeliest;
}

/** The decision rule, and where it came from. Null where leaves answer their likeliest class. */
export function ruleText(
  { decision: words }: Messages,
  model: Model,
  namesFactors = true,
): string | null {
  const { recipe } = model;
  const { labels } = model.target;
  const { threshold, factors, labelRule } = model.tree.decision;
  if (!labels || !(threshold ?? factors ?? labelRule)) return null;
  const cutOff = cutOffOf(model);
  const origin = (threshold ?? factors)?.rule;
  const named = (factors?.byClass ?? []).map((factor, label) =>
    words.factor(labels[label], factor),
  );
  const unnamed = named.splice(MOST_FACTORS_NAMED).length;
  const list = [...named, ...(unnamed > 0 ? [words.otherFactors(unnamed)] : [])].join(', ');
  return [
    cutOff && words.cutOff(labels[cutOff.positive], formatCutOff(cutOff.share), isWeighted(recipe)),
    factors && (cutOff ? words.afterFactors(list) : words.byFactors),
    factors && !cutOff && namesFactors && words.factors(list),
    origin ? words.origin(origin) : words.searched,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The arithmetic from a leaf's counts to its answer. Null where the likeliest class needs none. */
export function verdictText(text: Messages, model: Model, leaf: number): string | null {
  const {
    tree,
    target: { labels },
    recipe,
  } = model;
  const { threshold, factors } = tree.decision;
  const words = text.decision;
  if (!labels) return null;
  const { classes, weight } = tallyOf(tree, leaf);
  const answer = tree.prediction[leaf];
  const cutOff = cutOffOf(model);
  if (cutOff && !factors) {
    const own = classes[cutOff.positive];
    const share = `${formatWeight(own)} ÷ ${formatWeight(weight)} = ${formatPercent(own / weight, 1)}`;
    const say = answer === cutOff.positive ? words.reaches : words.fallsShort;
    return say(
      labels[cutOff.positive],
      markWeighted(text, recipe, share),
      formatCutOff(cutOff.share),
    );
  }
  if (!factors || threshold) return answer === heaviest(classes) ? null : ruleText(text, model);
  const scores = classes.map((total, label) => (total / weight) * factors.byClass[label]);
  const next = heaviest(scores.with(answer, -1));
  if (!(scores[next] > 0) || next === answer) return null;
  const product = (label: number): string =>
    `${formatScore(classes[label] / weight)} × ${formatNumber(factors.byClass[label])} = ${formatScore(scores[label])}`;
  return words.outscores(labels[answer], product(answer), labels[next], product(next));
}
