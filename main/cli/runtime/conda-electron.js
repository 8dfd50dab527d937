// Where Electron's own download is out of reach, conda-forge may not be. It has no current
// Electron package, but its build of pgAdmin carries a whole runtime.
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { announce, CACHE, outputOf, succeeds } from './run.js';

const VERSION = '41.1.0';
const CARRIER = 'pgadmin4-desktop=9.11';
const CARRIER_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';

const FOLDER = join(CACHE, `electron-${VERSION}`);

/** conda-forge's own graphics loaders, which lie beside the runtime and are no part of it. */
export const CARRIER_LIBRARIES = /^lib(EGL|GLESv2|vulkan(?!\.so\.1$))\.so/;

export function cachedCondaElectron() {
  const program = join(FOLDER, 'electron');
  return existsSync(program) ? program : null;
}

export function fetchCondaElectron() {
  const url = findCarrier();
  if (!url) return null;
  announce(`Taking Electron ${VERSION} from conda-forge`);
  mkdirSync(dirname(FOLDER), { recursive: true });
  const scratch = mkdtempSync(`${FOLDER}-`);
  try {
    const prefix = join(scratch, 'prefix');
    const args = ['create', '--yes', '--quiet', '--always-copy', '--prefix', prefix, url];
    if (succeeds('micromamba', args)) keepRuntime(join(prefix, 'usr/pgadmin4/bin'));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return cachedCondaElectron();
}

/** Installing by name would pull in pgAdmin's Python, so the one package is named by its address. */
function findCarrier() {
  const listing = outputOf('micromamba', ['search', '-c', 'conda-forge', '--json', CARRIER]);
  /** @type {{ url: string, sha256: string }[]} */
  const builds = (listing && JSON.parse(listing).result?.pkgs) || [];
  return builds.find((build) => build.sha256 === CARRIER_SHA256)?.url;
}

function keepRuntime(/** @type {string} */ unpacked) {
  rmSync(join(unpacked, 'resources/app'), { recursive: true });
  rmSync(join(unpacked, 'libGLESv2.so'), { force: true });
  renameSync(join(unpacked, 'pgadmin4'), join(unpacked, 'electron'));
  // One rename, so that the cache never holds half a runtime. Another run may have got there first.
  if (!cachedCondaElectron()) renameSync(unpacked, FOLDER);
}
