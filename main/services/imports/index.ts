import type { importChannels } from '#shared/contract/imports.ts';
import { InputError } from '#shared/problem.ts';
import type { Handlers } from '../context.ts';
import { bytesOf } from './bytes-of.ts';
import { importFile, importPasted, rereadDataset } from './import-table.ts';
import { retypeColumn } from './retype-column.ts';

export const importHandlers: Handlers<keyof typeof importChannels> = {
  'imports.preview': async ({ origin, reading }, context) =>
    context.run('preview', { from: await bytesOf(context, origin), reading }),
  'imports.encodings': async ({ origin }, context) =>
    context.run('offerEncodings', await bytesOf(context, origin)),
  async 'imports.clipboard'(_, { desktop }) {
    const text = await desktop.readClipboard();
    if (text.trim() === '') throw new InputError('nothing-to-paste', {});
    return text;
  },
  'datasets.import': importFile,
  'datasets.paste': importPasted,
  'datasets.reread': rereadDataset,
  'datasets.retype': retypeColumn,
};
