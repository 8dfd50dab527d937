import { comparisonJobs } from './comparison-jobs.ts';
import { editJobs } from './edit-jobs.ts';
import { exportJobs } from './export-jobs.ts';
import { importJobs } from './import-jobs.ts';
import { insightJobs } from './insight-jobs.ts';
import type { JobContext } from './job.ts';
import { leafJobs } from './leaf-jobs.ts';
import { predictionJobs } from './prediction-jobs.ts';
import { reportJobs } from './report-jobs.ts';
import { rowJobs } from './row-jobs.ts';
import { treeJobs } from './tree-jobs.ts';

const list = {
  ...treeJobs,
  ...editJobs,
  ...comparisonJobs,
  ...exportJobs,
  ...insightJobs,
  ...reportJobs,
  ...importJobs,
  ...predictionJobs,
  ...rowJobs,
  ...leafJobs,
};

type List = typeof list;
export type JobName = keyof List;
export type JobInput<Name extends JobName> = Parameters<List[Name]>[0];
export type JobResult<Name extends JobName> = Awaited<ReturnType<List[Name]>>;

export const jobs: {
  [Name in JobName]: (input: JobInput<Name>, context: JobContext) => unknown;
} = list;
