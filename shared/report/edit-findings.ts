import { describeEdit } from '../formatting/edits.ts';
import { formatScore } from '../formatting/numbers.ts';
import type { Messages } from '../i18n/en/index.ts';
import type { Editing, TestShare } from '../model/edits.ts';
import { headlineScore } from '../model/evaluation.ts';
import type { Report } from '../model/report.ts';

export function editsMade(text: Messages, { editing }: Report): string[] {
  return editing?.edits.map((edit) => describeEdit(text, edit)) ?? [];
}

/** Empty unless the tree was opened for editing. */
export function editFindings(text: Messages, report: Report): string[] {
  const { editing, test, model, evaluation } = report;
  if (!editing || !model) return [];
  const words = text.edits;
  const name = text.terms.scoreName(model.target);
  const caveat = evaluation.on.kind === 'training' ? words.untested : words.steered;
  const findings =
    editing.edits.length > 0 ? [...comparison(text, name, editing), caveat] : [words.none];
  return [findings.join(' '), ...(test ? [testFinding(text, name, test)] : [])];
}

function comparison({ edits: words }: Messages, name: string, editing: Editing): string[] {
  const { againstAutomatic: change, automaticLeaves } = editing;
  if (!change) return [];
  const { interval, verdict } = change;
  const scores = words.automatic(name, automaticLeaves, change);
  return interval ? [scores, words.interval(interval.low, interval.high, verdict)] : [scores];
}

function testFinding({ edits: words, terms }: Messages, name: string, test: TestShare): string {
  if (test.state === 'sealed') return words.sealed(test.share);
  const { on, metrics } = test.evaluation;
  const score = formatScore(headlineScore(metrics));
  const finding = words.tested(name, score, terms.scoredRows(on, metrics.rows));
  return `${finding} ${test.changedSince ? words.changed : words.unchanged}`;
}
