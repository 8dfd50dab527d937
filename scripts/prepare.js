// npm runs this before it packs Coppice or installs it from git, where there is no out/.
import { ensureBuild } from './setup/build.js';
import { script } from './setup/project.js';

await script(ensureBuild);
