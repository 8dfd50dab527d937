import { type Database, changeOne, found } from './database.ts';

export interface ReportEntry<Summary> {
  id: number;
  name: string;
  /** In ISO form. */
  createdAt: string;
  /** Anything that JSON can hold. */
  summary: Summary;
}

export interface StoredReport<Summary> extends ReportEntry<Summary> {
  snapshot: Uint8Array;
}

const ENTRY = 'id, name, created_at AS createdAt, summary';

/** A report refers to nothing else in the workspace, so it outlives its tree and its dataset. */
export class ReportStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Newest first. */
  list<Summary = unknown>(): ReportEntry<Summary>[] {
    const sql = `SELECT ${ENTRY} FROM reports WHERE deleted_at IS NULL ORDER BY id DESC`;
    const rows = this.#database.prepare<[], ReportEntry<string>>(sql).all();
    return rows.map((row) => ({ ...row, summary: JSON.parse(row.summary) }));
  }

  get<Summary = unknown>(id: number): StoredReport<Summary> {
    const sql = `SELECT ${ENTRY}, snapshot FROM reports WHERE deleted_at IS NULL AND id = ?`;
    const row = found(
      'report',
      this.#database.prepare<[number], StoredReport<string>>(sql).get(id),
    );
    return { ...row, summary: JSON.parse(row.summary) };
  }

  /** Returns the new id. */
  add(report: Omit<StoredReport<unknown>, 'id'>): number {
    const sql = `INSERT INTO reports (name, created_at, summary, snapshot)
      VALUES (@name, @createdAt, @summary, @snapshot)`;
    const summary = JSON.stringify(report.summary);
    return changeOne(this.#database, 'report', sql, { ...report, summary });
  }

  rename(id: number, name: string): void {
    const sql = 'UPDATE reports SET name = @name WHERE deleted_at IS NULL AND id = @id';
    changeOne(this.#database, 'report', sql, { id, name });
  }
}
