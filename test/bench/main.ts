import { growing } from './growing.ts';
import { loading, preparing } from './loading.ts';

const PARTS = { loading, preparing, growing };

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  if (!Object.hasOwn(PARTS, name)) throw new Error(`Choose from ${Object.keys(PARTS).join(', ')}.`);
  console.log(`\n${name}`);
  PARTS[name]();
}
