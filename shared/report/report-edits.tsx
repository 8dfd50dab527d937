import type { ReactElement } from 'react';
import { describeEdit } from '../formatting/edits.ts';
import { formatScore } from '../formatting/numbers.ts';
import type { Messages } from '../i18n/en/index.ts';
import type { Editing, TestShare } from '../model/edits.ts';
import { headlineScore } from '../model/evaluation.ts';
import { ReportSection, type ReportProps } from './report-section.tsx';

export function ReportEdits({ text, report }: ReportProps): ReactElement | null {
  const { editing, test, model, evaluation } = report;
  if (!editing || !model) return null;
  const words = text.edits;
  const name = text.terms.scoreName(model.target);
  const caveat = evaluation.on.kind === 'training' ? words.untested : words.steered;
  const findings =
    editing.edits.length > 0 ? [...comparison(text, name, editing), caveat] : [words.none];
  return (
    <ReportSection title={words.title}>
      <p className="report-notes">{findings.join(' ')}</p>
      {test && <p className="report-notes">{testFinding(text, name, test)}</p>}
      {editing.edits.length > 0 && (
        <ol className="report-edits">
          {editing.edits.map((edit, index) => (
            <li key={index}>{describeEdit(text, edit)}</li>
          ))}
        </ol>
      )}
    </ReportSection>
  );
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
