import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, test as base, expect, type Page } from '@playwright/test';
import { windowEnvironment } from '#main/cli/runtime/electron.js';

/** The app as a user gets it. With no Node inspector to attach to, only its page can be driven. */
export class ShippedApp {
  page!: Page;
  /** Outside the checkout; removed when the test ends. */
  readonly folder = mkdtempSync(join(tmpdir(), 'coppice-shipped-'));
  readonly switches = ['--lang=en-GB', `--user-data-dir=${join(this.folder, 'data')}`];
  #process?: ChildProcess;

  /** The program must be told `--remote-debugging-port=0`, which listens on loopback only. */
  async start(program: string, args: string[], env = {}) {
    this.#process = spawn(program, args, {
      cwd: this.folder,
      env: { ...windowEnvironment(), ...env },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const [context] = (await chromium.connectOverCDP(await addressOf(this.#process))).contexts();
    this.page = context.pages()[0] ?? (await context.waitForEvent('page'));
    this.page.setDefaultTimeout(30_000);
    await this.page.waitForURL('coppice://**');
  }

  /** Closes the window, which must end the program cleanly. */
  async quit() {
    const exit = once(this.#process, 'exit');
    await this.page.close();
    expect(await exit).toEqual([0, null]);
  }

  writeFile(name: string, content: string) {
    const path = join(this.folder, name);
    writeFileSync(path, content);
    return path;
  }

  async dispose() {
    if (this.#process?.kill()) await once(this.#process, 'exit');
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

function addressOf(app: ChildProcess) {
  return new Promise<string>((resolve, reject) => {
    let said = '';
    app.stderr.on('data', (chunk) => {
      said += chunk;
      const address = /DevTools listening on (\S+)\s/.exec(said)?.[1];
      if (address) resolve(address);
    });
    app.on('error', reject);
    app.on('close', (status) => reject(new Error(`The app ended with ${status}:\n${said}`)));
  });
}

export const test = base.extend<{ app: ShippedApp }>({
  async app({}, use) {
    const app = new ShippedApp();
    await use(app);
    await app.dispose();
  },
});

/** Needs the samples, SQLite, the workers and their WebAssembly. */
export async function growPenguins(page: Page) {
  await page.getByRole('button', { name: /Penguins/ }).click();
  await expect(page.getByRole('tree', { name: /^Decision tree for Species/ })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Score', exact: true })).toContainText(/F1.*0\.9/);
}
