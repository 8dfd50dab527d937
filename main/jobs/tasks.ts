import type { AnyTask } from '#main/engine/data/executor.ts';
import { prepareTask } from '#main/engine/data/inputs.ts';
import { selectTask } from '#main/engine/growth/arrangement.ts';
import { partitionTask, searchTask, subtreeTask } from '#main/engine/growth/parallel-builder.ts';
import { shuffleTask } from '#main/engine/inspection/permutation.ts';
import { rivalTask } from '#main/engine/inspection/rivals.ts';
import { LEARNERS } from '#main/engine/learners/index.ts';
import { tasksOf } from '#main/engine/validation/fit-folds.ts';

const tasks: AnyTask[] = [
  prepareTask,
  selectTask,
  searchTask,
  partitionTask,
  subtreeTask,
  shuffleTask,
  rivalTask,
  ...Object.values(LEARNERS).flatMap(tasksOf),
];

export function findTask(name: string): AnyTask {
  const task = tasks.find((candidate) => candidate.name === name);
  if (!task) throw new Error(`no task is named ${name}`);
  return task;
}
