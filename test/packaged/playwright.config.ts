import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config.ts';

// A folder each, since the two may run at the same time.
export default defineConfig({
  ...tests,
  testDir: '.',
  projects: ['archive', 'install'].map((name) => ({
    name,
    testMatch: `${name}.spec.ts`,
    outputDir: `../../test-results/${name}`,
  })),
});
