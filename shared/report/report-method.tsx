import type { ReactElement } from 'react';
import { formatCount } from '../formatting/numbers.ts';
import type { Messages } from '../i18n/en/index.ts';
import { targetOf, type Report } from '../model/report.ts';
import type { Model } from '../model/tree.ts';
import { ReportSection, type ReportProps } from './report-section.tsx';

const MOST_COLUMNS_NAMED = 60;

type Entry = [name: string, value: string];

export function ReportMethod({ text, report }: ReportProps): ReactElement {
  const words = text.reports.method;
  const { data, model, evaluation } = report;
  const entries: Entry[] = [
    [words.data, words.file(data.fileName, data.rows)],
    [words.hash, data.sha256],
    [words.target, targetOf(report)],
    ...stepEntries(text, report),
    ...(model ? treeEntries(text, model) : []),
    [words.scoring, words.scoredBy(evaluation.on)],
  ];
  return (
    <ReportSection title={words.title}>
      <dl className="report-method">
        {entries.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </ReportSection>
  );
}

function stepEntries({ steps }: Messages, { settings, model }: Report): Entry[] {
  const entries: Entry[] = [];
  if (model?.target.step) entries.push([steps.classes, steps.targetStep(model.target.step)]);
  if (settings?.where?.length) entries.push([steps.rows, steps.where(settings.where)]);
  return entries;
}

function treeEntries({ terms, reports }: Messages, { features, recipe }: Model): Entry[] {
  const words = reports.method;
  const names = features.map(({ name }) => name);
  return [
    [words.columns, words.columnNames(names, MOST_COLUMNS_NAMED)],
    [words.algorithm, terms.method(recipe)],
    [words.branching, terms.branching[recipe.branching]],
    [words.maxDepth, recipe.maxDepth === null ? words.noLimit : formatCount(recipe.maxDepth)],
    [words.minLeaf, terms.rows(recipe.minLeaf)],
    [words.pruning, words.prunedBy(recipe)],
    [words.seed, String(recipe.seed)],
  ];
}
