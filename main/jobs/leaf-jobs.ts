import { rowsUnder, treeTotals } from '#main/engine/inspection/node-totals.ts';
import { answerCase } from '#main/engine/model/predict.ts';

export const leafJobs = { rowsUnder, treeTotals, answerCase };
