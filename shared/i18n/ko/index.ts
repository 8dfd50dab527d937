import type { Messages } from '../en/index.ts';
import { app } from './app.ts';
import { canvas } from './canvas.ts';
import { certainty, certaintyWarnings } from './certainty.ts';
import { choices } from './choices.ts';
import { comparison, comparisonProblems, matrixCells } from './comparison.ts';
import { curveProblems, curves, curveWarnings } from './curves.ts';
import { data } from './data.ts';
import { dealing, dealingProblems, dealingWarnings } from './dealing.ts';
import { decision, decisionWarnings } from './decision.ts';
import { editProblems, edits } from './edits.ts';
import { evaluation } from './evaluation.ts';
import { formatProblems, formatWarnings } from './formats.ts';
import { generalProblems } from './general-problems.ts';
import { growingProblems } from './growing-problems.ts';
import { growingWarnings } from './growing-warnings.ts';
import { importance } from './importance.ts';
import { importing, importProblems } from './importing.ts';
import { impurity } from './impurity.ts';
import { insight } from './insight.ts';
import { launchProblems } from './launch-problems.ts';
import { leafProblems, leaves, teaching, whatIf } from './leaves.ts';
import { predicting, predictingProblems, predictingWarnings } from './predicting.ts';
import { pruning } from './pruning.ts';
import { readingProblems } from './reading-problems.ts';
import { readingWarnings } from './reading-warnings.ts';
import { reportProblems } from './report-problems.ts';
import { reports } from './reports.ts';
import { search } from './search.ts';
import { settings } from './settings.ts';
import { shaping } from './shaping.ts';
import { shell } from './shell.ts';
import { splits } from './splits.ts';
import { stepProblems, steps } from './steps.ts';
import { subViews } from './sub-views.ts';
import { terms } from './terms.ts';
import { tree } from './tree.ts';
import { treeExportProblems, treeExports, treeExportWarnings } from './tree-exports.ts';
import { workspace } from './workspace.ts';
import { workspaceProblems } from './workspace-problems.ts';

export const ko: Messages = {
  problems: {
    ...generalProblems,
    ...readingProblems,
    ...importProblems,
    ...formatProblems,
    ...growingProblems,
    ...stepProblems,
    ...dealingProblems,
    ...comparisonProblems,
    ...editProblems,
    ...curveProblems,
    ...leafProblems,
    ...predictingProblems,
    ...treeExportProblems,
    ...workspaceProblems,
    ...reportProblems,
    ...launchProblems,
  },
  warnings: {
    ...readingWarnings,
    ...formatWarnings,
    ...dealingWarnings,
    ...predictingWarnings,
    ...treeExportWarnings,
    ...curveWarnings,
    ...decisionWarnings,
    ...growingWarnings,
    ...certaintyWarnings,
  },
  terms,
  shaping,
  shell,
  app,
  workspace,
  data,
  importing,
  settings,
  steps,
  tree,
  treeExports,
  canvas,
  subViews,
  search,
  splits,
  leaves,
  whatIf,
  teaching,
  insight,
  impurity,
  importance,
  pruning,
  dealing,
  choices,
  decision,
  comparison,
  matrixCells,
  predicting,
  curves,
  edits,
  evaluation,
  certainty,
  reports,
};
