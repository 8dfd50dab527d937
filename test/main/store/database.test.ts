import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openDatabase, write } from '#main/store/database.ts';
import { MIGRATIONS } from '#main/store/migrations.ts';
import { problem, query, workspacePath } from './fixtures.ts';

const FIRST = 'CREATE TABLE notes (text); INSERT INTO notes VALUES (1)';
const SECOND = 'UPDATE notes SET text = text + 1';

test('a new workspace carries its format version and uses a write-ahead log', () => {
  const path = workspacePath();
  openDatabase(path).close();
  expect(query(path, 'PRAGMA user_version')).toBe(MIGRATIONS.length);
  expect(query(path, 'PRAGMA journal_mode')).toBe('wal');
});

test('each migration runs once', () => {
  const path = workspacePath();
  for (const history of [[FIRST], [FIRST, SECOND], [FIRST, SECOND]])
    openDatabase(path, history).close();
  expect(query(path, 'SELECT text FROM notes')).toBe(2);
});

test('a migration that fails leaves the version before it', () => {
  const path = workspacePath();
  expect(() => openDatabase(path, [FIRST, `${SECOND}; DROP TABLE absent`])).toThrow('absent');
  expect(query(path, 'PRAGMA user_version')).toBe(1);
  expect(query(path, 'SELECT text FROM notes')).toBe(1);
});

test.each([
  [
    'a newer workspace',
    'workspace-newer',
    (path) => openDatabase(path, [...MIGRATIONS, FIRST]).close(),
  ],
  ['another program’s database', 'workspace-foreign', (path) => query(path, 'CREATE TABLE t (x)')],
  ['a text file', 'workspace-foreign', (path) => writeFileSync(path, 'a,b\n1,2\n'.repeat(100))],
])('%s is refused and left untouched', (_, code, make) => {
  const path = workspacePath();
  make(path);
  const before = readFileSync(path);
  expect(() => openDatabase(path)).toThrow(problem(code, { path }));
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('a full disk is named, and the change is not made', () => {
  const database = openDatabase(':memory:', [FIRST]);
  database.pragma('max_page_count = 10');
  const change = () => database.exec(`${SECOND}; INSERT INTO notes VALUES (zeroblob(1000000))`);
  expect(() => write(database, change)).toThrow(problem('write-disk-full'));
  expect(database.prepare('SELECT text FROM notes').pluck().all()).toEqual([1]);
});
