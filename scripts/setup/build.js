import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce } from '#main/cli/runtime/run.js';
import { ensurePackages } from './packages.js';
import { ROOT, run, tool } from './project.js';

const SOURCES = [
  'main',
  'renderer',
  'shared',
  'scripts',
  'electron.vite.config.ts',
  'package.json',
  'package-lock.json',
];
const STAMP = join(ROOT, 'out/.sources');

/** Builds unless out/ was built, whole, from the sources as they now are. */
export function ensureBuild() {
  if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== fingerprint()) build();
}

/** @param {string[]} [options] for electron-vite; `--mode main` leaves out the window */
export function build(options = []) {
  ensurePackages();
  announce('Building');
  forgetBuild();
  const sources = fingerprint();
  const command = [process.execPath, tool('electron-vite'), 'build', '--logLevel', 'error'];
  run([...command, ...options], { stdio: ['ignore', 2, 2] });
  if (options.length === 0) writeFileSync(STAMP, sources);
}

export function forgetBuild() {
  rmSync(STAMP, { force: true });
}

function fingerprint() {
  const hash = createHash('sha256');
  for (const file of SOURCES.flatMap(filesUnder)) {
    hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest('hex');
}

/** @returns {string[]} */
function filesUnder(/** @type {string} */ path) {
  const entry = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!entry?.isDirectory()) return entry ? [path] : [];
  return readdirSync(join(ROOT, path)).flatMap((name) => filesUnder(join(path, name)));
}
