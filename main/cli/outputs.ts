import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { checkReplaceable } from '#main/export/write-whole.ts';
import { InputError } from '#shared/problem.ts';

const isFolder = (path: string): boolean =>
  statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** Refuses, before any work, an output with no place to go or one that would replace an input. */
export function checkOutputs(inputs: string[], outputs: (string | undefined)[]): void {
  const taken = new Set(inputs.map((path) => resolve(path)));
  for (const path of outputs) {
    if (path === undefined) continue;
    if (taken.has(resolve(path))) throw new InputError('output-is-input', { path });
    if (!isFolder(dirname(path))) throw new InputError('write-no-folder', { path });
    const earlier = statSync(path, { throwIfNoEntry: false });
    if (earlier) checkReplaceable(path, earlier);
    taken.add(resolve(path));
  }
}
