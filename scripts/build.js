import { build } from './setup/build.js';
import { script } from './setup/project.js';

await script(build);
