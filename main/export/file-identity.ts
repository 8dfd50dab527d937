import { fstatSync, lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { InputError } from '#shared/problem.ts';

/** A path, or an open file descriptor with the name that messages give it. */
export type FileRef = string | { descriptor: number; name: string };

const IGNORES_CASE = process.platform === 'darwin' || process.platform === 'win32';

export const nameOf = (file: FileRef): string => (typeof file === 'string' ? file : file.name);

/** Whether two names lead to one ordinary file, or would once it is written. */
export function isSameFile(first: FileRef, second: FileRef): boolean {
  const identity = identityOf(first);
  return identity !== null && identity === identityOf(second);
}

/** Refuses an output that is one of the inputs, or one of the other outputs. */
export function checkDistinct(inputs: readonly FileRef[], outputs: readonly FileRef[]): void {
  outputs.forEach((output, at) => {
    const path = nameOf(output);
    const input = inputs.find((each) => isSameFile(output, each));
    if (input !== undefined)
      throw new InputError('output-is-input', { path, input: nameOf(input) });
    const other = outputs.slice(0, at).find((each) => isSameFile(output, each));
    if (other !== undefined)
      throw new InputError('outputs-are-one', { path, other: nameOf(other) });
  });
}

/** Null for a terminal or a pipe, which may serve both ways, and for what cannot be reached. */
function identityOf(file: FileRef): string | null {
  try {
    if (typeof file !== 'string') {
      const stats = fstatSync(file.descriptor, { bigint: true });
      return stats.isFile() ? `${stats.dev}:${stats.ino}` : null;
    }
    const stats = statSync(file, { bigint: true, throwIfNoEntry: false });
    if (!stats) return futurePath(file);
    if (!stats.isFile()) return null;
    // Some network drives number no file.
    return stats.ino === 0n ? realpathSync.native(file) : `${stats.dev}:${stats.ino}`;
  } catch {
    return null;
  }
}

/** Where a file that does not exist yet would be, at the end of any links. */
function futurePath(path: string): string {
  const folder = realpathSync.native(dirname(path));
  if (lstatSync(path, { throwIfNoEntry: false })) {
    const target = readlinkSync(path);
    // Not join, which would cancel a linked folder against the “..” after it.
    return futurePath(isAbsolute(target) ? target : folder + sep + target);
  }
  const whole = join(folder, basename(path));
  return IGNORES_CASE ? whole.toLowerCase() : whole;
}
