import type { Warning } from '#shared/i18n/notices.ts';
import type { Model } from '#shared/model/tree.ts';
import { allRows } from '../table/rows.ts';
import type { Table } from '../table/table.ts';
import { bindModel, type Matching } from './bind.ts';

/** The leaf that each row of a table falls in. */
export function findLeaves(
  model: Model,
  table: Table,
  matching: Matching = {},
): { leaves: Int32Array; warnings: Warning[] } {
  const warnings: Warning[] = [];
  const leaves = bindModel(model, table, matching, warnings).leavesOf(allRows(table.rows));
  return { leaves, warnings };
}
