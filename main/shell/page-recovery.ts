import { app, dialog, type BrowserWindow } from 'electron';
import type { Context, Faults } from '#main/services/context.ts';
import { spokenText } from '#main/services/language.ts';
import { logFault, openLog, showFault, takeFaults } from './faults.ts';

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
