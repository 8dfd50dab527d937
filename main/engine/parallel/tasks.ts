import type { Task } from './crew.ts';

type AnyTask = Task<unknown, unknown, unknown>;

const tasks: AnyTask[] = [];

export function findTask(name: string): AnyTask {
  const task = tasks.find((candidate) => candidate.name === name);
  if (!task) throw new Error(`no task is named ${name}`);
  return task;
}
