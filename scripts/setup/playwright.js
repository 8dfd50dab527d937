import { join } from 'node:path';
import { ensureVirtualDisplay } from '#main/cli/runtime/display.js';
import { ensureElectron } from '#main/cli/runtime/electron.js';
import { needsVirtualDisplay, virtualDisplay } from './display.js';
import { ROOT, run, tool } from './project.js';

const command = () => [process.execPath, tool('@playwright/test', 'playwright'), 'test'];

export function playwright(/** @type {string[]} */ args) {
  ensureElectron();
  run([...virtualDisplay(), ...command(), ...args]);
}

/** For the tests whose workers each start their own virtual display. */
export function playwrightInParallel(/** @type {string[]} */ args) {
  ensureElectron();
  if (needsVirtualDisplay()) ensureVirtualDisplay();
  // Every launch, and every thread of it, would otherwise compile the same code again.
  const env = { ...process.env, NODE_COMPILE_CACHE: join(ROOT, 'node_modules/.cache/compiled') };
  run([...command(), ...args], { env });
}
