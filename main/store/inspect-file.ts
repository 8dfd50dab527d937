import { accessSync, constants, existsSync, statSync } from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import { InputError } from '#shared/problem.ts';

/** “Copp”, in the header of every workspace file. */
export const APPLICATION_ID = 0x436f7070;

/** Checking the columns of a larger file would hold up the window. They fail when they are read. */
const MOST_BYTES_CHECKED_WHOLE = 2 ** 27;

/** A workspace's format version, or 0 for none yet. A refused file is left as it was. */
export function inspectFile(path: string, newest: number): number {
  if (!existsSync(path)) return 0;
  checkWritable(path);
  // On closing, a writer would fold a crash's log into the file, and a reader would leave a new log.
  const database = new Sqlite(path, { readonly: existsSync(`${path}-wal`) });
  try {
    const header = (field: string) => Number(database.pragma(field, { simple: true }));
    const owner = header('application_id');
    if (owner === 0 && header('schema_version') === 0) return 0;
    if (owner !== APPLICATION_ID) throw new InputError('workspace-foreign', { path });
    const version = header('user_version');
    if (version > newest) throw new InputError('workspace-newer', { path });
    if (!isSound(database)) throw new InputError('workspace-damaged', { path });
    return version;
  } finally {
    database.close();
  }
}

/** SQLite would open it all the same, and leave a read-only log beside it. */
function checkWritable(path: string): void {
  try {
    accessSync(path, constants.W_OK);
  } catch {
    throw new InputError('workspace-read-only', { path });
  }
}

function isSound(database: Database): boolean {
  const sql =
    statSync(database.name).size <= MOST_BYTES_CHECKED_WHOLE
      ? 'PRAGMA quick_check'
      : `SELECT quick_check FROM sqlite_schema, pragma_quick_check(name)
         WHERE type = 'table' AND name <> 'chunks'`;
  const findings = database.prepare(sql).pluck().all();
  return findings.every((finding) => finding === 'ok');
}
