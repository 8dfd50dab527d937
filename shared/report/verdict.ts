import type { Messages } from '../i18n/en/index.ts';
import {
  headlineScore,
  isClassification,
  isSeen,
  type ClassificationMetrics,
  type Metrics,
} from '../model/evaluation.ts';
import { targetOf, type Report } from '../model/report.ts';
import { ruleText } from '../wording/decision.ts';
import { looksTaken } from './edit-findings.ts';

/** A lead over the baseline that is smaller than this is called slight. */
const CLEAR_LEAD = 0.05;
const ROUNDING = 1e-9;

export type Outcome = 'better' | 'slightly-better' | 'guessing' | 'no-better' | 'untested';

export interface Verdict {
  outcome: Outcome;
  headline: string;
  details: string[];
}

type Words = Messages['reports']['verdict'];

export function verdictOf(text: Messages, report: Report): Verdict {
  const words = text.reports.verdict;
  const { metrics, on } = report.evaluation;
  const outcome = isSeen(on) ? 'untested' : outcomeOf(metrics);
  const classified = isClassification(metrics);
  // Other rows may have tested the tree, though these do not.
  const claim = isSeen(on) && (report.validation || on.kind === 'file') ? 'seen' : outcome;
  const headline = words.headline[claim]({
    ...(on.kind === 'typed'
      ? words.typed
      : {
          subject: words.subject(on.kind === 'columns' ? on.predicted : null),
          target: targetOf(report),
        }),
    baseline: words.baseline(classified ? metrics.baseline.label : null),
  });
  const details = classified ? classDetails(words, metrics) : [words.errors(metrics)];
  const rule = report.model && ruleText(text, report.model);
  if (rule) details.push(rule);
  if (outcome === 'untested') details.push(words.flattering);
  if (on.kind === 'test' && report.test?.state === 'opened') {
    if (report.test.changedSince) details.push(text.edits.changed);
    details.push(...looksTaken(text, report.test));
  }
  if (report.warnings.length > 0) details.push(words.warnings(report.warnings.length));
  return { outcome, headline, details };
}

function outcomeOf(metrics: Metrics): Outcome {
  const score = headlineScore(metrics) ?? 0;
  const [constant, guessed] = isClassification(metrics)
    ? [metrics.baseline.macroF1, guessingScore(metrics)]
    : [0, 0];
  if (score < constant + ROUNDING) return 'no-better';
  if (score < guessed + ROUNDING) return 'guessing';
  return score < guessed + CLEAR_LEAD ? 'slightly-better' : 'better';
}

/** Guessing each class as often as it occurs makes its F1 its share, so their mean is 1 / classes. */
export function guessingScore({ classes }: ClassificationMetrics): number {
  return 1 / classes.filter(({ support }) => support > 0).length;
}

function classDetails(words: Words, metrics: ClassificationMetrics): string[] {
  const [weakest] = metrics.classes
    .filter(({ support }) => support > 0)
    .toSorted((a, b) => (a.f1 ?? 0) - (b.f1 ?? 0));
  const accuracy = words.accuracy(metrics.accuracy, metrics.baseline.accuracy);
  return metrics.accuracy === 1 ? [accuracy] : [accuracy, words.weakest(weakest)];
}
