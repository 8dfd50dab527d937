import { hasDisplay } from '#main/cli/runtime/display.js';
import { ensureElectron, sandboxSwitches, windowEnvironment } from '#main/cli/runtime/electron.js';
import { SetupError } from '#main/cli/runtime/run.js';
import { forgetBuild } from './setup/build.js';
import { ensurePackages } from './setup/packages.js';
import { run, script, tool } from './setup/project.js';

await script((args) => {
  if (!hasDisplay()) throw new SetupError('There is no display here, so the window cannot open.');
  ensurePackages();
  const env = { ...windowEnvironment(), ELECTRON_EXEC_PATH: ensureElectron() };
  forgetBuild();
  const command = [process.execPath, tool('electron-vite'), 'dev', '--watch'];
  run([...command, '--', ...sandboxSwitches(), ...args], { env });
});
