import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    exclude: ['test/e2e/**'],
    // The default leaves one core idle, which on two cores is half of them.
    maxWorkers: '100%',
    // Importing the sources anew for each file took a quarter of the time.
    isolate: false,
    expect: { requireAssertions: true },
    restoreMocks: true,
    unstubEnvs: true,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
