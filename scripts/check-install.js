// Installs Coppice in empty folders, from `npm pack`'s file and from the last commit, and uses it.
import { ensureBuild } from './setup/build.js';
import { ensurePackages } from './setup/packages.js';
import { playwright } from './setup/playwright.js';
import { script } from './setup/project.js';

await script((args) => {
  ensurePackages();
  ensureBuild();
  playwright(['--config=test/packaged', '--project=install', ...args]);
});
