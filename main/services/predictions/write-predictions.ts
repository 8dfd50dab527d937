import { basename, parse } from 'node:path';
import { replaceWhole } from '#main/export/write-whole.ts';
import { askToSave } from '../app/ask-to-save.ts';
import { spokenLanguage, spokenText } from '../app/language.ts';
import type { Handler } from '../context.ts';
import { getModel } from './get-model.ts';

export const writePredictions: Handler<'predictions.write'> = async (
  { predictor, token, reading },
  context,
) => {
  const words = spokenText().predicting.dialogs;
  const path = context.files.pathOf(token);
  const model = await getModel(context, predictor);
  const out = await askToSave(context, {
    title: words.save,
    defaultName: `${words.outputName(parse(path).name)}.csv`,
    filters: [{ name: 'CSV', extensions: ['csv'] }],
  });
  if (out === null) return null;
  const order = { model, path, reading, out, language: spokenLanguage() };
  // The draft is this thread's to remove, since a cancelled job is killed.
  const summary = await replaceWhole(out, (draft) =>
    context.run('predictFile', { ...order, draft }),
  );
  return { ...summary, fileName: basename(out) };
};
