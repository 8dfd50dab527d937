import { readFile } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import { readModel } from '#main/export/model-file.ts';
import type { Model } from '#shared/model/tree.ts';
import { InputError } from '#shared/problem.ts';

export async function loadModel(path: string): Promise<Model> {
  const text = await readFile(path, 'utf8').catch((error: NodeJS.ErrnoException) => {
    const reason = getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
    throw new InputError('model-unreadable', { name: path, reason });
  });
  return readModel(text, path);
}
