import { rowsUnder, treeTotals } from '#main/engine/explore/node-totals.ts';
import { answerCase } from '#main/engine/predict/answer-case.ts';

export const leafJobs = { rowsUnder, treeTotals, answerCase };
