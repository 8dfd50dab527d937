import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { cachedCondaElectron, fetchCondaElectron } from './conda-electron.js';
import { ensureDisplayLibraries } from './display.js';
import { announce, isRoot, SetupError, succeeds } from './run.js';

const DOWNLOAD_PATIENCE_MS = 10 * 60_000;

const PROGRAMS = new Map([
  ['darwin', 'Electron.app/Contents/MacOS/Electron'],
  ['win32', 'electron.exe'],
]);
const PROGRAM = PROGRAMS.get(process.platform) ?? 'electron';

/** Returns the path of an Electron that can run, fetching whatever is missing. */
export function ensureElectron() {
  const electron =
    overridden() ?? downloaded() ?? cachedCondaElectron() ?? download() ?? fetchCondaElectron();
  if (!electron) {
    throw new SetupError(
      'The Electron runtime could not be fetched. Check the connection, or unpack Electron ' +
        'yourself and set ELECTRON_OVERRIDE_DIST_PATH to its folder.',
    );
  }
  ensureDisplayLibraries(electron);
  return electron;
}

/** Chromium refuses to start its process sandbox as root. */
export function sandboxSwitches() {
  return isRoot() ? ['--no-sandbox'] : [];
}

/** Some editors' terminals set ELECTRON_RUN_AS_NODE, under which no window can open. */
export function windowEnvironment() {
  const { ELECTRON_RUN_AS_NODE: _, ...environment } = process.env;
  return environment;
}

function overridden() {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!folder) return null;
  const electron = join(folder, PROGRAM);
  if (existsSync(electron)) return electron;
  throw new SetupError(`There is no ${electron}. Correct or unset ELECTRON_OVERRIDE_DIST_PATH.`);
}

function downloaded() {
  const folder = packageFolder();
  // The package writes path.txt last, once the runtime is whole.
  return folder && existsSync(join(folder, 'path.txt')) ? join(folder, 'dist', PROGRAM) : null;
}

function download() {
  const folder = packageFolder();
  if (!folder) return null;
  announce('Downloading Electron');
  const installer = join(folder, 'install.js');
  succeeds(process.execPath, [installer], { stdio: 'ignore', timeout: DOWNLOAD_PATIENCE_MS });
  return downloaded();
}

function packageFolder() {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    return null;
  }
}
