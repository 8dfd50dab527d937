import { mkdtempSync, rmdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** Tells the app which file is a copy of standard input, to be removed when it quits. */
export const INPUT_COPY_SWITCH = 'input-copy';

/** The status of a launch that gave its copy to an app that was running already. */
export const HANDED_OVER = 75;

/** In a folder that only this user can read. */
export function newInputCopy(): string {
  return join(mkdtempSync(join(tmpdir(), 'coppice-')), 'input');
}

export function removeInputCopy(path: string): void {
  try {
    rmSync(path);
    rmdirSync(dirname(path));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
}
