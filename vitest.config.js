import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,test,examples}/**/*.test.ts'],
    testTimeout: 90_000,
    hookTimeout: 60_000,
    // Journeys mostly wait for a game's clock, so there are more workers than cores.
    maxWorkers: 3,
  },
});
