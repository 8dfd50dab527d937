import type { ItemKind } from '#shared/model/workspace.ts';
import { InputError } from '#shared/problem.ts';
import { write, type Database } from './database.ts';

export function found<Row>(kind: ItemKind, row: Row | undefined): Row {
  if (row === undefined) throw new InputError('not-in-workspace', { kind });
  return row;
}

/** Runs a statement that changes one row, which must exist, and returns that row's id. */
export function changeOne(database: Database, kind: ItemKind, sql: string, params: object): number {
  const statement = database.prepare<object, number>(`${sql} RETURNING id`).pluck();
  return write(database, () => found(kind, statement.get(params)));
}
