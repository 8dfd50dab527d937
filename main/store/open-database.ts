import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { format, parse } from 'node:path';
import Sqlite from 'better-sqlite3';
import { replaceWhole } from '#main/export/write-whole.ts';
import { InputError } from '#shared/problem.ts';
import { explain, write, type Database } from './database.ts';
import { MIGRATIONS } from './migrations.ts';

/** Opens a workspace file, creating it or bringing it up to date. */
export async function openDatabase(path: string, migrations = MIGRATIONS): Promise<Database> {
  let database: Database | undefined;
  try {
    const version = inspectFile(path, migrations.length);
    database = new Sqlite(path);
    if (version === 0) {
      // Large pages suit long blobs.
      database.pragma('page_size = 32768');
      database.pragma('auto_vacuum = INCREMENTAL');
    } else if (version < migrations.length) {
      await copyDatabase(database, backupPath(path, version));
    }
    // A short log keeps each checkpoint too brief to be felt.
    database.pragma('journal_mode = WAL');
    database.pragma('wal_autocheckpoint = 128');
    database.pragma('synchronous = FULL');
    database.pragma('foreign_keys = ON');
    migrate(database, migrations, version);
    return database;
  } catch (error) {
    database?.close();
    throw explain(error, path);
  }
}

/** Copies a few pages at each turn of the event loop. The copy appears whole or not at all. */
export function copyDatabase(database: Database, path: string): Promise<void> {
  return replaceDatabase(path, (draft) => database.backup(draft));
}

/** Has `fill` write a database, which then takes the file's place. */
export function replaceDatabase(
  path: string,
  fill: (draft: string) => Promise<unknown>,
): Promise<void> {
  return replaceWhole(path, async (draft) => {
    await fill(draft).catch((error: unknown) => {
      throw explain(error, path);
    });
    // A log left by the file being replaced would be played into the copy.
    for (const suffix of ['-wal', '-shm']) await rm(path + suffix, { force: true });
  });
}

function backupPath(path: string, version: number): string {
  const { dir, name, ext } = parse(path);
  return format({ dir, name: `${name}.backup-v${version}`, ext });
}

/** One transaction for all, so that a failure leaves a file that the older Coppice still opens. */
function migrate(database: Database, migrations: readonly string[], from: number): void {
  if (from === migrations.length) return;
  write(database, () => {
    for (const migration of migrations.slice(from)) database.exec(migration);
    database.pragma(`application_id = ${APPLICATION_ID}`);
    database.pragma(`user_version = ${migrations.length}`);
  });
}

/** “Copp”, in the header of every workspace file. */
const APPLICATION_ID = 0x436f7070;

/** Checking the columns of a larger file would hold up the window. They fail when they are read. */
const MOST_BYTES_CHECKED_WHOLE = 2 ** 27;

/** A workspace's format version, or 0 for none yet. A refused file is left as it was. */
function inspectFile(path: string, newest: number): number {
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
