import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const VERSIONS = '/usr/lib/postgresql';

/** Where Debian's package keeps the server's programs, if it is installed. */
export const postgresFolder = (existsSync(VERSIONS) ? readdirSync(VERSIONS) : [])
  .map((version) => join(VERSIONS, version, 'bin'))
  .findLast((folder) => existsSync(join(folder, 'initdb')));

/** A server of the test's own, on loopback. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'coppice-postgres-'));
  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  const owner = process.getuid() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : null;
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const env = { PATH: process.env.PATH, PGDATA: join(folder, 'data'), PGCLIENTENCODING: 'UTF8' };
  const options = { ...owner, env, cwd: folder, encoding: 'utf8', stdio: 'pipe' };
  const run = (program, words, input?) =>
    execFileSync(join(postgresFolder, program), words.split(' '), { ...options, input });

  const port = await freePort();
  env.PGPORT = String(port);
  run('initdb', '--no-sync --auth=trust --username=coppice --encoding=UTF8 --locale=C.UTF-8');
  run(
    'pg_ctl',
    "start --wait --log=log -o --listen_addresses=127.0.0.1 -o --unix_socket_directories=''",
  );
  return {
    query: (script) =>
      run('psql', '-XqAt -v ON_ERROR_STOP=1 -h 127.0.0.1 -U coppice postgres', script),
    stop: () => {
      run('pg_ctl', 'stop --wait --mode=immediate');
      rmSync(folder, { recursive: true });
    },
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
