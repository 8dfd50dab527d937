import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureBuild } from './setup/build.js';
import { readJson, ROOT, script } from './setup/project.js';

await script(async () => {
  ensureBuild();
  // npm runs scripts in the project's folder, but the user's paths start from where they stand.
  process.chdir(process.env.INIT_CWD ?? '.');
  await import(pathToFileURL(join(ROOT, readJson('package.json').bin.coppice)).href);
});
