import { choicesOf } from '#shared/model/recipe.ts';
import { type DecisionRule, isChosenFromRows } from '#shared/model/threshold.ts';
import type { Tree } from '#shared/model/tree.ts';
import { heaviest } from '#shared/tree/nodes.ts';
import { decisionOf, withRule } from '#shared/tree/threshold.ts';
import type { Fitted } from '../fit.ts';
import type { Crew } from '../parallel/crew.ts';
import { Router } from '../predict/router.ts';
import { tunesRule } from '../prepare/plan.ts';
import type { Planned } from '../prepare/study.ts';
import { growAndPrune } from '../prune/grow-and-prune.ts';
import { dealFolds } from '../score/folds.ts';
import { poolStages, stageScores, tallyStages } from '../score/stages.ts';
import { candidateRules } from './candidate-rules.ts';
import { bestThreshold } from './choose.ts';
import { operatingPoints } from './ranking.ts';

const THRESHOLD_FOLDS = 5;

/** A tree, and the rows that it is to be judged on. */
interface Judged {
  tree: Tree;
  rows: Uint32Array;
}

/** Gives a tree the decision rule that its plan asks for, chosen on folds of `rows` alone. */
export async function setThreshold(
  study: Planned,
  rows: Uint32Array,
  { tree, recipe }: Fitted,
  crew: Crew,
): Promise<Fitted> {
  const { data, plan } = study;
  const fitted = { tree, recipe };
  const asked = plan.aim?.rule;
  if (!asked || (asked.kind === 'macro-f1' && tunesRule(plan))) return fitted;
  // A searched tree is small, and too slow to find again for every fold.
  if (recipe.search || !isChosenFromRows(asked)) return withOwnRule(study, rows, fitted);
  const samePruning = { ...plan, ...choicesOf(recipe), prune: recipe.alpha ?? plan.prune };
  const parts = [];
  for (const { grown, scored } of dealFolds(data, rows, THRESHOLD_FOLDS, plan.seed)) {
    if (grown.length === 0) continue;
    const ofFold = await growAndPrune(data, grown, samePruning, crew, () => {});
    parts.push({ tree: ofFold.tree, rows: scored });
  }
  return withRule(fitted, { ...recipe, ...chooseRule(study, rows, parts) });
}

/** As `setThreshold`, for a tree that cannot be grown again: its own leaves judge the choice. */
export function withOwnRule<Subject extends Fitted>(
  study: Planned,
  rows: Uint32Array,
  subject: Subject,
): Subject {
  if (!study.plan.aim?.rule) return subject;
  const chosen = chooseRule(study, rows, [{ tree: subject.tree, rows }]);
  return withRule(subject, { ...subject.recipe, ...chosen });
}

function chooseRule({ data, plan }: Planned, rows: Uint32Array, parts: Judged[]): DecisionRule {
  const { positive = 0, rule, factors: byClass = [] } = plan.aim ?? {};
  if (!rule || rule.kind === 'none') return decisionOf({});
  if (rule.kind === 'factors') return { threshold: undefined, factors: { byClass, rule } };
  if ('share' in rule)
    return { threshold: { positive, share: rule.share, rule }, factors: undefined };
  if (rule.kind === 'macro-f1') return decisionOf(bestForMacroF1({ data, plan }, rows, parts));
  const scored = parts.map(({ tree, rows: own }) => ({
    rows: own,
    scores: new Router(tree, data.inputs, plan).sharesOf(own, positive),
  }));
  const share = bestThreshold(operatingPoints(scored, data.labels, positive), rule);
  return { threshold: { positive, share, rule }, factors: undefined };
}

function bestForMacroF1({ data, plan }: Planned, rows: Uint32Array, parts: Judged[]): DecisionRule {
  const rules = candidateRules(data, rows, plan);
  if (parts.length === 0) return rules[0];
  const byPart = parts.map(({ tree, rows: scored }) => {
    const whole = { tree, stages: 1, splitStage: new Int32Array(tree.size) };
    return tallyStages(whole, data, scored, plan, rules);
  });
  const scores = rules.map(
    (_, at) => stageScores(poolStages(byPart.map((each) => each[at])))[0] ?? 0,
  );
  return rules[heaviest(scores)];
}
