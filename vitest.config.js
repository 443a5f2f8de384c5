import { defineConfig } from 'vitest/config';

function project(name, include, more) {
  return { extends: true, test: { name, include, ...more } };
}

export default defineConfig({
  test: {
    testTimeout: 90_000,
    hookTimeout: 60_000,
    // Journeys mostly wait for a game's clock, so there are more workers than cores.
    maxWorkers: 3,
    projects: [
      project('journeys', ['test/**/*.test.ts']),
      // Loading the games anew for each file would take a third of the unit tests' time.
      project('units', ['{src,examples}/**/*.test.ts'], { isolate: false }),
    ],
  },
});
