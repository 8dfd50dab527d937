import { join } from 'node:path';
import { app, dialog } from 'electron';
import { JobPool } from '#main/jobs/job-pool.ts';
import { ChosenFiles } from '#main/services/app/chosen-files.ts';
import { openWorkspace } from '#main/store/workspace.ts';
import { wire } from '#shared/contract/bridge.ts';
import { en } from '#shared/i18n/en/index.ts';
import { wordProblem } from '#shared/i18n/notices.ts';
import { toProblem } from '#shared/problem.ts';
import { createDesktop } from './desktop.ts';
import { serveWindow } from './ipc.ts';
import { claimLaunches, type OnLaunch } from './launches.ts';
import { installMenu } from './menu.ts';
import { PAGE_URL, registerPageScheme, servePage } from './page.ts';
import { hardenApp, hardenSession } from './security.ts';
import { bringForward, createWindow } from './window.ts';

const WORKSPACE_FILE = 'workspace.coppice';

async function start(onLaunch: OnLaunch): Promise<void> {
  await app.whenReady();
  hardenSession();
  servePage();

  const workspacePath = join(app.getPath('userData'), WORKSPACE_FILE);
  const workspace = await openWorkspace(workspacePath);
  const pool = new JobPool();
  const window = createWindow();
  const desktop = createDesktop(window);
  const files = new ChosenFiles((file) => {
    window.webContents.send(wire.event, { type: 'open-file', file });
  });

  const stopServing = serveWindow(window.webContents, { workspace, files, desktop, pool });
  installMenu({ desktop, files, workspacePath });
  onLaunch((paths) => {
    if (window.isDestroyed()) return;
    for (const path of paths) files.handOver(path);
    bringForward(window);
  });

  app.once('will-quit', (event) => {
    event.preventDefault();
    void Promise.allSettled([stopServing(), pool.close()]).then(() => {
      workspace.close();
      app.exit();
    });
  });
  // Closing the window while it loads rejects this, and is no fault.
  await window.loadURL(PAGE_URL).catch((error: unknown) => {
    if (!window.isDestroyed()) throw error;
  });
}

function refuseToStart(error: unknown): void {
  const message = wordProblem(en, toProblem(error));
  console.error(message);
  dialog.showErrorBox(en.shell.cannotStart, message);
  app.exit(1);
}

hardenApp();
registerPageScheme();
const onLaunch = claimLaunches();
if (onLaunch) start(onLaunch).catch(refuseToStart);
else app.quit();
