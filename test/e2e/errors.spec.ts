import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { callMain } from './support/bridge.ts';
import { expect, test } from './support/fixture.ts';

test('unexpected errors are shown and logged, and a crashed page comes back', async ({ app }) => {
  const logPath = join(app.folder, 'data', 'coppice.log');
  const log = () => readFileSync(logPath, 'utf8');
  const inMain = (name: string) => app.electron.evaluate((_, key) => globalThis[key], name);
  await app.electron.evaluate(({ dialog, shell }) => {
    const seen = Object.assign(globalThis, { opened: [], asked: [] });
    shell.openPath = async (path) => (seen.opened.push(path), '');
    dialog.showMessageBox = (_, { message }) => new Promise(() => seen.asked.push(message));
  });

  await test.step('Help opens the log, even before any error', async () => {
    await app.clickMenu('open-log');
    expect(await inMain('opened')).toEqual([logPath]);
    expect(log()).toContain('No errors so far');
  });

  await test.step('in the page, the main process and a handler', async () => {
    await app.page.getByRole('tab', { name: 'Reports' }).waitFor();
    await app.page.evaluate(() => void Promise.reject(new Error('lost in the page')));
    await app.electron.evaluate(({ dialog }) => {
      dialog.showOpenDialog = () => Promise.reject(new Error('lost in a handler'));
      setTimeout(() => {
        throw new Error('lost in main');
      });
    });
    await callMain(app, 'app.chooseFile');
    await expect(app.page.getByText('error of its own: lost in the page')).toBeVisible();
    await expect(app.page.getByText('error of its own: lost in main')).toBeVisible();
    await app.page.getByRole('button', { name: 'Open the log' }).first().click();
    await expect.poll(() => inMain('opened')).toHaveLength(2);
    for (const place of ['the page', 'main', 'a handler'])
      expect(log()).toContain(`Error: lost in ${place}\n    at `);
    app.errors.length = 0;
  });

  // Playwright cannot drive a page that has crashed, so the main process looks at it.
  await test.step('one crash reloads the page, and a second asks first', async () => {
    const crash = () =>
      app.electron.evaluate(({ BrowserWindow }) => {
        process.kill(BrowserWindow.getAllWindows()[0].webContents.getOSProcessId(), 'SIGKILL');
      });
    const words = () =>
      app.electron.evaluate(({ BrowserWindow }) => {
        const { webContents } = BrowserWindow.getAllWindows()[0];
        return webContents.isCrashed() || webContents.executeJavaScript('document.body.innerText');
      });
    await crash();
    await expect.poll(log).toContain('Its process ended: killed');
    await expect.poll(words).toEqual(expect.stringContaining('was reloaded'));
    await crash();
    await expect.poll(() => inMain('asked')).toEqual(['The window has stopped working again']);
    expect(await words()).toBe(true);
  });
});
