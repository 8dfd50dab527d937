import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { writingFault } from '#main/export/write-whole.ts';
import { STANDARD_INPUT } from '#main/ingest/byte-source.ts';
import { InputError } from '#shared/problem.ts';
import { checkOutputs } from './outputs.ts';
import { hasDisplay } from './runtime/display.js';
import { ensureElectron, sandboxSwitches, windowEnvironment } from './runtime/electron.js';
import { SetupError } from './runtime/run.js';

/** This module is built into out/main. */
const APP_FOLDER = resolve(import.meta.dirname, '../..');

/** Starts the desktop app, or hands the file to the one that is running, and waits for it. */
export async function openDesktop(file?: string): Promise<void> {
  if (file !== undefined) checkOutputs([file]);
  if (!hasDisplay()) throw new InputError('no-display', {});
  const files = file === undefined ? [] : [await pathOf(file)];
  const switches = [...sandboxSwitches(), ...(process.env.COPPICE_SWITCHES?.match(/\S+/g) ?? [])];
  const app = spawn(findRuntime(), [APP_FOLDER, ...switches, ...files], {
    stdio: 'inherit',
    env: windowEnvironment(),
  });
  process.once('SIGTERM', () => app.kill());
  const [status] = await once(app, 'exit');
  process.exitCode = status ?? 1;
}

/** A copy of standard input outlives this command, since a running app reads it only later. */
async function pathOf(file: string): Promise<string> {
  if (file !== STANDARD_INPUT) return resolve(file);
  const path = join(await mkdtemp(join(tmpdir(), 'coppice-')), 'input');
  await writeFile(path, process.stdin).catch((error: unknown) => {
    throw writingFault(error, path);
  });
  return path;
}

function findRuntime(): string {
  try {
    return ensureElectron();
  } catch (error) {
    throw error instanceof SetupError
      ? new InputError('no-runtime', { detail: error.message })
      : error;
  }
}
