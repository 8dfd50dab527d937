import { existsSync } from 'node:fs';
import { app, shell, dialog, type BrowserWindow } from 'electron';
import { type Context, type Faults, spokenText } from '#main/services/context.ts';
import { ErrorLog } from '#main/store/error-log.ts';
import type { Problem } from '#shared/model/problems.ts';
import { toProblem } from '#shared/problem.ts';

const MOST_UNSEEN = 3;
const BUILD = `Coppice ${app.getVersion()}, Electron ${process.versions.electron}, ${process.platform}`;

const log = new ErrorLog(app.getPath('userData'));
let unseen: Problem[] = [];
let announce: (() => void) | undefined;

function logFault(place: string, account: string): void {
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
function showFault(problem: Problem): void {
  unseen = [...unseen, problem].slice(-MOST_UNSEEN);
  announce?.();
}

const takeFaults = (): Problem[] => unseen.splice(0);

export function onFault(listener: () => void): void {
  announce = listener;
}

export function catchUncaughtErrors(): void {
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

/** A page lost again this soon would likely be lost at every reload. */
const RELAPSE_MS = 60_000;

/** Reloads a page that has crashed or gone blank. If that does not last, the user decides. */
export function recoverPage(
  window: BrowserWindow,
  { files, memory }: Pick<Context, 'files' | 'memory'>,
): Faults {
  let lastLoss = -Infinity;
  let isAsking = false;

  function reload(): void {
    if (!window.isDestroyed()) window.webContents.reload();
  }

  async function ask(): Promise<void> {
    const { title, detail, reload: again, openLog: log, quit } = spokenText().shell.faults;
    isAsking = true;
    const { response } = await dialog.showMessageBox(window, {
      type: 'error',
      message: title,
      detail,
      buttons: [again, log, quit],
      cancelId: 0,
    });
    isAsking = false;
    if (response === 2) return app.quit();
    if (response === 1) {
      void openLog();
      return ask();
    }
    // The view itself may be what the page cannot draw.
    memory.keepView({ datasetId: null, treeId: null, view: 'data' });
    reload();
  }

  function recover(): void {
    if (window.isDestroyed() || isAsking) return;
    const isRelapse = performance.now() - lastLoss < RELAPSE_MS;
    lastLoss = performance.now();
    files.keepWaiting();
    if (isRelapse) return void ask();
    window.webContents.once('did-navigate', () => showFault({ code: 'page-reloaded', params: {} }));
    // Chromium is still clearing the old page away during its event.
    setTimeout(reload);
  }

  window.webContents.on('render-process-gone', (_, { reason, exitCode }) => {
    if (reason === 'clean-exit') return;
    logFault('the page', `Its process ended: ${reason}, exit code ${exitCode}`);
    recover();
  });

  return {
    take: takeFaults,
    openLog,
    ofPage(stack, isBlank) {
      logFault('the page', stack);
      if (isBlank) recover();
    },
  };
}
