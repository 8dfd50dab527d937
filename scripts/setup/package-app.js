import { readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { CARRIER_LIBRARIES, cachedCondaElectron } from '#main/cli/runtime/conda-electron.js';
import { ensureElectron, runtimeFolder } from '#main/cli/runtime/electron.js';
import { announce } from '#main/cli/runtime/run.js';
import { readJson, ROOT, run } from './project.js';

const { name, version } = readJson('package.json');
const ARCHIVE_NAME = `${name}-${version}-linux-${process.arch}`;
export const ARCHIVE = join(ROOT, 'dist', `${ARCHIVE_NAME}.tar.gz`);

/**
 * Packs the build with this computer's runtime, and returns the paths of what was made.
 * @param {string[]} targets electron-builder's; with none, an archive on Linux and an installer elsewhere
 */
export async function packageApp(targets) {
  const electron = ensureElectron();
  const electronDist = runtimeFolder(electron);
  const wantsArchive = process.platform === 'linux' && targets.length === 0;
  let unpacked = '';

  announce('Packaging');
  // Not at the top: a fresh clone has no packages until this script installs them.
  const { build, Platform } = await import('electron-builder');
  const installers = await build({
    projectDir: ROOT,
    targets: Platform.current().createTarget(wantsArchive ? 'dir' : targets),
    config: {
      electronDist,
      electronVersion: readFileSync(join(electronDist, 'version'), 'utf8').trim(),
      afterPack({ appOutDir, packager }) {
        unpacked = appOutDir;
        // electron-builder clears these only from a runtime that it has downloaded itself.
        rmSync(join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true });
        rmSync(join(appOutDir, 'version'), { force: true });
        if (electron === cachedCondaElectron()) removeCarrierLibraries(appOutDir);
      },
    },
  });
  return [unpacked, ...(wantsArchive ? [archive(unpacked)] : installers)];
}

function removeCarrierLibraries(/** @type {string} */ folder) {
  for (const file of readdirSync(folder)) {
    if (CARRIER_LIBRARIES.test(file)) rmSync(join(folder, file));
  }
}

/** electron-builder's own tar.gz target downloads a compressor. */
function archive(/** @type {string} */ folder) {
  announce('Archiving');
  const draft = `${ARCHIVE}.part`;
  const contents = ['--directory', dirname(folder), basename(folder)];
  const naming = [`--transform=s,^[^/]*,${ARCHIVE_NAME},`, '--owner=0', '--group=0'];
  run(['tar', '-cf', draft, '--use-compress-program=gzip -1', ...naming, ...contents]);
  renameSync(draft, ARCHIVE);
  return ARCHIVE;
}
