import writeFileAtomic from 'write-file-atomic';
import type { ProblemCode } from '#shared/i18n/notices.ts';
import { InputError } from '#shared/problem.ts';

const PROBLEMS = new Map<string, Extract<ProblemCode, `write-${string}`>>([
  ['ENOENT', 'write-no-folder'],
  ['ENOTDIR', 'write-no-folder'],
  ['EISDIR', 'write-is-folder'],
  ['EACCES', 'write-denied'],
  ['EPERM', 'write-denied'],
  ['EROFS', 'write-denied'],
  ['ENOSPC', 'write-disk-full'],
  ['EDQUOT', 'write-disk-full'],
  ['ENAMETOOLONG', 'write-name-too-long'],
]);

/** The file appears whole or not at all; a failure leaves any earlier file as it was. */
export async function writeWhole(path: string, content: string | Uint8Array): Promise<void> {
  try {
    await writeFileAtomic(path, typeof content === 'string' ? content : Buffer.from(content));
  } catch (error) {
    const code = PROBLEMS.get((error as NodeJS.ErrnoException).code ?? '');
    throw code ? new InputError(code, { path }) : error;
  }
}
