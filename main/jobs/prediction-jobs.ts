import { digestOf } from '#main/engine/data/digest.ts';
import { loadModel } from '#main/export/load-model.ts';
import { writingFault } from '#main/export/write-whole.ts';
import type { JobContext } from './job.ts';
import { predictInto, type PredictOrder } from './predict-file.ts';
import { scoreFile } from './score-file.ts';

export const predictionJobs = {
  loadModel,
  scoreFile,
  digestOf: (input: Parameters<typeof digestOf>) => digestOf(...input),
  predictFile: (
    { draft, out, ...order }: PredictOrder & { draft: string; out: string },
    { onProgress }: JobContext,
  ) =>
    predictInto(draft, order, { onProgress }).catch((error: unknown) => {
      throw writingFault(error, out);
    }),
};
