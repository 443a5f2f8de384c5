import { defineConfig } from 'vitest/config';

// Node reads these certificates at every start, and the tests start it hundreds of times.
delete process.env.NODE_EXTRA_CA_CERTS;
// The commands that the tests start speak English, whatever the developer's system does.
process.env.LC_ALL = 'C.UTF-8';
delete process.env.LANGUAGE;

/** Searches, loads, installs and whole lessons. `npm run test:long` runs them, as `.ci/run` does. */
const LONG = [
  'src/games/bomb/manual/printed.test.ts',
  'src/games/mines/{bots/index,generator/grades}.test.ts',
  'src/games/quiz/formats/fuzz.test.ts',
  'test/fuzz-*.test.ts',
  'test/screens{,.browser}.test.ts',
  'test/limits-capped.test.ts',
  'test/locks-{outside,spin}.test.ts',
  'test/server-{faults,limits,redis,shares}.test.ts',
  'test/{classroom,gymnasium,library-package,outside}.test.ts',
  'test/{class-list,classroom,gradebook,locks-real,quiz-editor,quiz-show,restart}.browser.test.ts',
];

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: { name: 'quick', include: ['{src,test,examples}/**/*.test.ts'], exclude: LONG },
      },
      { extends: true, test: { name: 'long', include: LONG } },
    ],
    testTimeout: 90_000,
    hookTimeout: 60_000,
    // A poll may wait for a server, on a busy machine.
    expect: { poll: { timeout: 15_000 } },
    // Journeys often wait for a game's clock, so there are more workers than cores.
    maxWorkers: 3,
    // A worker loads the games, and starts Chromium, once for all of its files.
    isolate: false,
    unstubGlobals: true,
  },
});
