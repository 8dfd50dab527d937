import { rm } from 'node:fs/promises';
import { format, parse } from 'node:path';
import Sqlite from 'better-sqlite3';
import { replaceWhole } from '#main/export/write-whole.ts';
import { explain, write, type Database } from './database.ts';
import { APPLICATION_ID, inspectFile } from './inspect-file.ts';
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
