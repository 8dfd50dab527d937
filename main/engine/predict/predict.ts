import type { Warning } from '#shared/i18n/notices.ts';
import type { Model } from '#shared/model/tree.ts';
import { allRows } from '../table/rows.ts';
import type { Table } from '../table/table.ts';
import { bindModel, type Matching } from './bind.ts';

export interface Predictions {
  answers: (string | number)[];
  /** Row after row, the probability of each class. Empty for regression. */
  probabilities: Float64Array;
  leaves: Int32Array;
  warnings: Warning[];
}

/** All that a model says of each row of a table. */
export function predictTable(model: Model, table: Table, matching: Matching = {}): Predictions {
  const warnings: Warning[] = [];
  const router = bindModel(model, table, matching, warnings);
  const rows = allRows(table.rows);
  const stops = router.stopsOf(rows);
  const { labels } = model.target;
  return {
    answers: Array.from(router.predict(rows, stops), (answer) =>
      labels ? labels[answer] : answer,
    ),
    probabilities: router.probabilities(rows, stops),
    leaves: router.leavesOf(rows, stops),
    warnings,
  };
}
