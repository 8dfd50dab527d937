import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { DesktopApp } from './desktop-app.ts';
import { base } from './virtual-display.ts';

export { expect };

let workspaces = 0;

/**
 * Each test gets a new workspace and a fresh page in an app that is already running, which spares
 * it a launch. A test of launching, or one that changes a preference, takes fixture.ts instead.
 */
export const test = base.extend<{ app: DesktopApp }, { runningApp: DesktopApp }>({
  // Playwright ends a worker after a failure, so no test inherits the app of one that failed.
  runningApp: [
    async ({ display: _ }, use) => {
      const app = new DesktopApp(mkdtempSync(join(tmpdir(), 'coppice-e2e-')));
      try {
        await app.start();
        await use(app);
      } finally {
        await app.stop();
        rmSync(app.folder, { recursive: true, force: true });
      }
    },
    { scope: 'worker' },
  ],

  async app({ runningApp: app }, use, testInfo) {
    await startAfresh(app);
    await use(app);
    if (testInfo.status !== testInfo.expectedStatus) {
      await app.page.screenshot({ path: testInfo.outputPath('failure.png') });
    }
    expect(app.errors, 'errors in the console').toEqual([]);
  },
});

async function startAfresh(app: DesktopApp) {
  const name = `Workspace ${++workspaces}`;
  await app.answerSaveDialog(join(app.folder, 'data', name));
  await app.clickMenu('new-workspace');
  await expect(app.page).toHaveTitle(`${name} – Coppice`);
  await app.answerSaveDialog(null);
  await app.answerOpenDialog(null);
  await app.page.mouse.move(0, 0);
  for (const file of readdirSync(app.folder)) {
    if (file !== 'data') rmSync(join(app.folder, file), { recursive: true });
  }
}
