// This folder is plain JavaScript with no packages, because scripts/ uses it before any build.
import { spawnSync } from 'node:child_process';
import { homedir } from 'node:os';
import { join } from 'node:path';

export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'coppice');

/** Something that the computer lacks. The message says how to get it. */
export class SetupError extends Error {}

/** Set-up speaks on standard error, which keeps standard output for results. */
export function announce(/** @type {string} */ step) {
  console.error(`${step}…`);
}

/**
 * Runs a program with its output on standard error, and tells whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function succeeds(program, args, options) {
  return spawnSync(program, args, { stdio: ['ignore', 2, 2], ...options }).status === 0;
}

/**
 * Returns what a program printed, or null if it is missing or failed.
 * @param {string} program
 * @param {string[]} args
 */
export function outputOf(program, args) {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 26 });
  return status === 0 ? stdout : null;
}

export function isRoot() {
  return process.getuid?.() === 0;
}
