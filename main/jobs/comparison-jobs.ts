import { cellLeaves, cellRows } from '#main/engine/score/cell-rows.ts';
import {
  contest,
  findMismatch,
  searchContest,
  shareFolds,
} from '#main/engine/score/compare-trees.ts';
import { unseenAnswers } from '#main/engine/score/unseen-answers.ts';

export const comparisonJobs = {
  searchContest,
  unseenAnswers,
  cellRows,
  cellLeaves,
  shareFolds,
  findMismatch,
  contest,
};
