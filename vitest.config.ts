import { defineConfig } from 'vitest/config';
import { dpc } from './src/index.js';

export default defineConfig({
  test: {
    // Vitest would use one worker on two cores, and most tests wait for another process.
    maxWorkers: 2,
    projects: [
      { plugins: [dpc()], test: { name: 'specs', exclude: ['**/node_modules/**', 'test/**'] } },
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/**/*.integration.test.ts'],
          pool: 'threads',
          isolate: false,
          testTimeout: 300_000,
        },
      },
      {
        // These start a JVM, download Android's jars when the cache is cold, and queue for Gradle.
        test: {
          name: 'integration',
          include: ['test/**/*.integration.test.ts'],
          testTimeout: 1_800_000,
          hookTimeout: 1_800_000,
        },
      },
    ],
  },
});
