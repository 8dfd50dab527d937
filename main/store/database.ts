import Sqlite, { type Database } from 'better-sqlite3';
import { InputError } from '#shared/problem.ts';
import { MIGRATIONS } from './migrations.ts';

export type { Database };

/** “Copp”, in the header of every workspace file. */
const APPLICATION_ID = 0x436f7070;

/** Opens a workspace file, creating it or bringing it up to date. */
export function openDatabase(path: string, migrations = MIGRATIONS): Database {
  let database: Database | undefined;
  try {
    database = new Sqlite(path);
    const version = checkedVersion(database, migrations.length);
    // Large pages suit long blobs; a short log keeps each checkpoint too brief to be felt.
    database.pragma('page_size = 32768');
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

/** Makes all of a change or none of it. */
export function write<Result>(database: Database, change: () => Result): Result {
  try {
    return database.transaction(change)();
  } catch (error) {
    throw explain(error, database.name);
  }
}

/** Only reads, so that a refused file is left as it was. */
function checkedVersion(database: Database, newest: number): number {
  const path = database.name;
  const header = (field: string) => Number(database.pragma(field, { simple: true }));
  const owner = header('application_id');
  const isBlank = owner === 0 && header('schema_version') === 0;
  if (isBlank) return 0;
  if (owner !== APPLICATION_ID) throw new InputError('workspace-foreign', { path });
  const version = header('user_version');
  if (version > newest) throw new InputError('workspace-newer', { path });
  return version;
}

function migrate(database: Database, migrations: readonly string[], from: number): void {
  for (let version = from; version < migrations.length; version++) {
    write(database, () => {
      database.exec(migrations[version]);
      database.pragma(`application_id = ${APPLICATION_ID}`);
      database.pragma(`user_version = ${version + 1}`);
    });
  }
}

function explain(error: unknown, path: string): unknown {
  if (!(error instanceof Sqlite.SqliteError)) return error;
  // An extended code, such as SQLITE_READONLY_DIRECTORY, starts with its primary one.
  switch (error.code.split('_')[1]) {
    case 'FULL':
      return new InputError('write-disk-full', { path });
    case 'READONLY':
    case 'CANTOPEN':
      return new InputError('write-denied', { path });
    case 'NOTADB':
    case 'CORRUPT':
      return new InputError('workspace-foreign', { path });
    default:
      return error;
  }
}
