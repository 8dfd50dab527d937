import { rivalTask } from '../explore/rivals.ts';
import { selectTask } from '../grow/arrangement.ts';
import { partitionTask, searchTask, subtreeTask } from '../grow/growth-tasks.ts';
import { shuffleTask } from '../importance/by-permutation.ts';
import { prepareTask } from '../prepare/inputs.ts';
import { pathFoldTask } from '../prune/cross-validate.ts';
import { fullFoldTask } from '../prune/unpruned.ts';
import { foldTask, foldTreeTask } from '../score/fit-folds.ts';
import { stepTask } from '../search/lane.ts';
import { questTask } from '../search/quest.ts';
import type { Task } from './crew.ts';

type AnyTask = Task<unknown, unknown, unknown>;

const tasks: AnyTask[] = [
  prepareTask,
  selectTask,
  searchTask,
  partitionTask,
  subtreeTask,
  pathFoldTask,
  foldTask,
  foldTreeTask,
  fullFoldTask,
  shuffleTask,
  rivalTask,
  questTask,
  stepTask,
];

export function findTask(name: string): AnyTask {
  const task = tasks.find((candidate) => candidate.name === name);
  if (!task) throw new Error(`no task is named ${name}`);
  return task;
}
