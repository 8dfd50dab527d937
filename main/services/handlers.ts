import { appHandlers } from './app/index.ts';
import { windowHandlers } from './app/window.ts';
import { comparisonHandlers } from './comparison/index.ts';
import type { Handlers } from './context.ts';
import { datasetHandlers } from './datasets/index.ts';
import { editHandlers } from './edits/index.ts';
import { exportHandlers } from './exports/index.ts';
import { importHandlers } from './imports/index.ts';
import { insightHandlers } from './insight/index.ts';
import { leafHandlers } from './leaves/index.ts';
import { predictionHandlers } from './predictions/index.ts';
import { reportHandlers } from './reports/index.ts';
import { rowHandlers } from './rows/index.ts';
import { searchHandlers } from './search/index.ts';
import { treeHandlers } from './trees/index.ts';
import { workspaceHandlers } from './workspace/index.ts';

export const handlers: Handlers = {
  ...appHandlers,
  ...windowHandlers,
  ...workspaceHandlers,
  ...datasetHandlers,
  ...importHandlers,
  ...rowHandlers,
  ...leafHandlers,
  ...predictionHandlers,
  ...treeHandlers,
  ...editHandlers,
  ...searchHandlers,
  ...comparisonHandlers,
  ...exportHandlers,
  ...insightHandlers,
  ...reportHandlers,
};
