import { ensureElectron } from '#main/cli/runtime/electron.js';
import { virtualDisplay } from './display.js';
import { run, tool } from './project.js';

export function playwright(/** @type {string[]} */ args) {
  ensureElectron();
  const command = [process.execPath, tool('@playwright/test', 'playwright'), 'test', ...args];
  run([...virtualDisplay(), ...command]);
}
