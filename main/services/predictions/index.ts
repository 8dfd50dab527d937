import type { predictionChannels } from '#shared/contract/predictions.ts';
import { MODEL_EXTENSION } from '#shared/model/predicting.ts';
import { spokenText } from '../app/language.ts';
import type { Handlers } from '../context.ts';
import { getModel } from './get-model.ts';
import { scoreFile } from './score-file.ts';
import { writePredictions } from './write-predictions.ts';

export const predictionHandlers: Handlers<keyof typeof predictionChannels> = {
  async 'models.choose'(_, { desktop, files }) {
    const { open, models } = spokenText().predicting.dialogs;
    const filters = [{ name: models, extensions: [MODEL_EXTENSION] }];
    const path = await desktop.askToOpen({ title: open, filters });
    return path === null ? null : files.choose(path);
  },
  'models.open': (predictor, context) => getModel(context, predictor),
  'predictions.score': scoreFile,
  'predictions.write': writePredictions,
};
