import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { DesktopApp } from './desktop-app.ts';
import { NetworkWatch } from './network-watch.ts';
import { base } from './virtual-display.ts';

export { expect };

export const test = base.extend<{ app: DesktopApp }>({
  async app({}, use, testInfo) {
    const app = new DesktopApp(mkdtempSync(join(tmpdir(), 'coppice-e2e-')));
    if (testInfo.tags.includes('@offline')) app.network = new NetworkWatch(app.folder);
    try {
      await app.start();
      await use(app);
      if (testInfo.status !== testInfo.expectedStatus) {
        await app.page.screenshot({ path: testInfo.outputPath('failure.png') });
      }
    } finally {
      await app.stop();
      rmSync(app.folder, { recursive: true, force: true });
    }
    expect(app.errors, 'errors in the console').toEqual([]);
  },
});
