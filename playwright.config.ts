import { defineConfig } from '@playwright/test';
import { needsVirtualDisplay } from './scripts/setup/display.js';

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '**/*.spec.ts',
  // Windows on one screen would fight over the focus and the clipboard.
  workers: needsVirtualDisplay() ? 2 : 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
});
