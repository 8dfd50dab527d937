import type { Warning } from '#shared/i18n/notices.ts';
import type { Scored, ScoredRows } from '#shared/model/evaluation.ts';
import type { Task } from '#shared/model/settings.ts';
import { InputError } from '#shared/problem.ts';
import type { Matching } from '../predict/bind.ts';
import { holdsAmounts, readLabels, relabel } from '../prepare/labels.ts';
import { amountsOf, rowsWithTarget } from '../prepare/study.ts';
import { findColumn } from '../table/find-column.ts';
import { allRows } from '../table/rows.ts';
import type { Table } from '../table/table.ts';
import { evaluate } from './evaluate.ts';
import { scoreWarnings } from './score-warnings.ts';
import { uniteLabels } from './unite-labels.ts';

export interface ColumnPair extends Matching {
  actual: string;
  predicted: string;
  task?: Task;
}

/** Scores any model's predictions, given as a column beside the right answers. */
export function scoreColumns(table: Table, pair: ColumnPair): Scored {
  const warnings: Warning[] = [];
  const [actual, predicted] = [findColumn(table, pair.actual), findColumn(table, pair.predicted)];
  if (actual === predicted) throw new InputError('same-column', { column: actual.name });
  const rows = rowsWithTarget(
    predicted,
    rowsWithTarget(actual, allRows(table.rows), warnings),
    warnings,
  );
  const on: ScoredRows = { kind: 'columns', actual: actual.name, predicted: predicted.name };
  const inOrder = (cells: Float64Array | Uint16Array): Float64Array =>
    new Float64Array(rows.length).map((_, at) => cells[rows[at]]);

  if (pair.task ? pair.task === 'regression' : holdsAmounts(actual, rows)) {
    const truth = { amounts: amountsOf(actual) };
    return { evaluation: evaluate(truth, rows, inOrder(amountsOf(predicted)), on), warnings };
  }
  if (predicted.type === 'number' && !pair.task) {
    const hasFractions = rows.some((row) => !Number.isInteger(predicted.values[row]));
    if (hasFractions) throw new InputError('amounts-for-classes', on);
  }
  const [right, given] = [readLabels(actual, rows), readLabels(predicted, rows)];
  const { all, respelt, strangers } = uniteLabels(right.names, given.names, pair.keepCase);
  const mismatch = { column: predicted.name, known: right.names, found: strangers };
  if (strangers.length === given.names.length)
    warnings.push({ code: 'no-shared-label', params: mismatch });
  const answers = inOrder(relabel({ ...given, names: respelt }, rows, all).codes);
  const evaluation = evaluate(relabel(right, rows, all), rows, answers, on);
  return { evaluation, warnings: [...warnings, ...scoreWarnings(evaluation.metrics)] };
}
