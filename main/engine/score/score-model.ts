import type { Warning } from '#shared/i18n/notices.ts';
import type { LeafScore, Scored, ScoredRows } from '#shared/model/evaluation.ts';
import type { Model } from '#shared/model/tree.ts';
import { InputError } from '#shared/problem.ts';
import { bindModel, type Matching } from '../predict/bind.ts';
import { groupsOf } from '../prepare/dealing.ts';
import { relabel } from '../prepare/labels.ts';
import { amountsOf, rowsWithTarget } from '../prepare/target.ts';
import { readClasses } from '../steps/read-classes.ts';
import { findColumn } from '../table/find-column.ts';
import { allRows } from '../table/rows.ts';
import type { Table } from '../table/table.ts';
import { withCurves } from '../threshold/curves.ts';
import { positiveOf } from '../threshold/positive.ts';
import { evaluate } from './evaluate.ts';
import { scoreWarnings } from './score-warnings.ts';
import { uniteLabels } from './unite-labels.ts';

/** The mean of some value over the rows of each leaf. `reached` holds each row's leaf. */
function leafMeans(reached: Int32Array, valueAt: (at: number) => number): LeafScore[] {
  const totals = new Map<number, { rows: number; sum: number }>();
  reached.forEach((node, at) => {
    const total = totals.get(node) ?? { rows: 0, sum: 0 };
    if (total.rows++ === 0) totals.set(node, total);
    total.sum += valueAt(at);
  });
  return [...totals]
    .map(([node, { rows, sum }]) => ({ node, rows, fit: sum / rows }))
    .toSorted((a, b) => a.node - b.node);
}

/** Scores a model on the labelled rows of another table, whose intervals respect a `group` column if it has one. */
export function scoreModel(
  model: Model,
  table: Table,
  on: ScoredRows,
  matching: Matching = {},
  group?: string,
): Scored {
  const warnings: Warning[] = [];
  const column = findColumn(table, model.target.name);
  const rows = rowsWithTarget(column, allRows(table.rows), warnings);
  const groupColumn = table.columns.find(({ name }) => name === group);
  const groups = groupColumn && groupsOf(groupColumn, rows, table.rows);
  const router = bindModel(model, table, matching, warnings);
  const stops = router.stopsOf(rows);
  const predicted = router.predict(rows, stops);
  const reached = router.leavesOf(rows, stops);
  const known = model.target.labels;
  if (!known) {
    const amounts = amountsOf(column);
    const leaves = leafMeans(reached, (at) => (amounts[rows[at]] - predicted[at]) ** 2).map(
      (leaf) => ({ ...leaf, fit: Math.sqrt(leaf.fit) }),
    );
    const evaluation = { ...evaluate({ amounts, groups }, rows, predicted, on), leaves };
    return { evaluation, warnings: [...warnings, ...scoreWarnings(evaluation.metrics)] };
  }

  const actual = readClasses(column, rows, model.target.step);
  const { all, respelt, strangers } = uniteLabels(known, actual.names, matching.keepCase);
  const mismatch = { column: column.name, known, found: strangers };
  if (strangers.length === actual.names.length) throw new InputError('labels-differ', mismatch);
  if (strangers.length > 0) warnings.push({ code: 'unknown-label', params: mismatch });
  const positions = known.map((label) => all.indexOf(label));
  const truth = relabel({ ...actual, names: respelt }, rows, all);
  const answers = predicted.map((label) => positions[label]);
  const leaves = leafMeans(reached, (at) => +(truth.codes[rows[at]] === answers[at]));
  const plain = { ...evaluate({ ...truth, groups }, rows, answers, on), leaves };
  const positive =
    model.recipe.threshold?.positive ??
    positions.indexOf(positiveOf(truth, rows, column.name, undefined));
  const evaluation =
    positive < 0
      ? plain
      : withCurves(plain, truth, positions[positive], [
          { rows, scores: router.sharesOf(rows, positive) },
        ]);
  return { evaluation, warnings: [...warnings, ...scoreWarnings(evaluation.metrics)] };
}
