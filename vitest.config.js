import { defineConfig } from 'vitest/config';

// Node reads these certificates at every start, and the tests start it hundreds of times.
delete process.env.NODE_EXTRA_CA_CERTS;
// The commands that the tests start speak English, whatever the developer's system does.
process.env.LC_ALL = 'C.UTF-8';
delete process.env.LANGUAGE;

export default defineConfig({
  test: {
    include: ['{src,test,examples}/**/*.test.ts'],
    testTimeout: 90_000,
    hookTimeout: 60_000,
    // Journeys often wait for a game's clock, so there are more workers than cores.
    maxWorkers: 3,
    // A worker loads the games, and starts Chromium, once for all of its files.
    isolate: false,
    unstubGlobals: true,
  },
});
