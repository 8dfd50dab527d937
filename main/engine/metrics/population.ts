import type { TreeSettings } from '#shared/model/settings.ts';
import type { Model } from '#shared/model/tree.ts';
import type { Warning } from '#shared/model/warnings.ts';
import { InputError } from '#shared/problem.ts';
import { filterOtherRows } from '../data/filter-rows.ts';
import { allRows } from '../data/rows.ts';
import { findColumn, type Table } from '../data/table.ts';
import { rowsWithTarget } from '../data/target.ts';

/** A model that leaves its settings behind remembers which rows it is for, and how they are grouped. */
export function withPopulation(model: Model, { where = [], group }: TreeSettings): Model {
  return { ...model, ...(where.length > 0 && { where }), ...(group !== undefined && { group }) };
}

/** Counts the scored rows that the tree's filters would have left out. */
export function populationWarnings(model: Model, table: Table, fileName: string): Warning[] {
  if (!model.where) return [];
  const scored = rowsWithTarget(findColumn(table, model.target.name), allRows(table.rows), []);
  try {
    const outside = scored.length - filterOtherRows(table, scored, model.where).length;
    const params = { fileName, outside, rows: scored.length };
    return outside > 0 ? [{ code: 'file-not-filtered', params }] : [];
  } catch (error) {
    // The file lacks a filter's column, or has it as another type.
    if (!(error instanceof InputError)) throw error;
    return [{ code: 'file-not-filtered', params: { fileName } }];
  }
}
