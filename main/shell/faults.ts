import { existsSync } from 'node:fs';
import { app, shell } from 'electron';
import { ErrorLog } from '#main/store/error-log.ts';
import type { Problem } from '#shared/model/problems.ts';
import { toProblem } from '#shared/problem.ts';

const MOST_UNSEEN = 3;
const BUILD = `Coppice ${app.getVersion()}, Electron ${process.versions.electron}, ${process.platform}`;

const log = new ErrorLog(app.getPath('userData'));
let unseen: Problem[] = [];
let announce: (() => void) | undefined;

export function logFault(place: string, account: string): void {
  log.add(`In ${place} (${BUILD})\n${account}`);
}

/** Words an error for the window, and logs it unless the user's input is at fault. */
export function noteFailure(place: string, error: unknown): Problem {
  const problem = toProblem(error);
  if (problem.code === 'unexpected') {
    const { detail, stack = detail } = problem.params;
    console.error(stack);
    logFault(place, stack);
  }
  return problem;
}

/** Keeps a fault that no call will carry to the window, until a page is there to take it. */
export function showFault(problem: Problem): void {
  unseen = [...unseen, problem].slice(-MOST_UNSEEN);
  announce?.();
}

export const takeFaults = (): Problem[] => unseen.splice(0);

export function onFault(listener: () => void): void {
  announce = listener;
}

export function catchStrayErrors(): void {
  const show = (error: unknown): void => {
    const problem = noteFailure('the main process', error);
    if (problem.code !== 'cancelled') showFault(problem);
  };
  process.on('uncaughtException', show).on('unhandledRejection', show);
  // The terminal that started the app may be gone, and printing that error would raise it again.
  process.stderr.on('error', () => {});
}

export async function openLog(): Promise<void> {
  if (!existsSync(log.path)) log.add(`No errors so far (${BUILD})`);
  const refusal = await shell.openPath(log.path);
  if (refusal) shell.showItemInFolder(log.path);
}
