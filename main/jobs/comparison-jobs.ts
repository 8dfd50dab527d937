import { cellLeaves, cellRows } from '#main/engine/inspection/cell-rows.ts';
import {
  contest,
  findMismatch,
  searchContest,
  shareFolds,
} from '#main/engine/inspection/compare-trees.ts';
import { unseenAnswers } from '#main/engine/inspection/unseen-answers.ts';

export const comparisonJobs = {
  searchContest,
  unseenAnswers,
  cellRows,
  cellLeaves,
  shareFolds,
  findMismatch,
  contest,
};
