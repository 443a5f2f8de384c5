// The command, its workers and the library. Dependencies are bundled, so the package installs with
// none and starts without resolving any.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { catalogues, GAMES, languageList, languageTags } from './languages.js';
import { ABSENT, ALL_BUT_RULES, commanderWithoutSpawn, leaveOut } from './leave-out.js';
import { LIBRARY_FOLDER, libraryEntryPoints } from './library.js';

/** Native speed-ups that `ws` tries to load, and does without. */
const OPTIONAL = ['bufferutil', 'utf-8-validate'];
/** Names are kept, for the sake of stack traces. */
const COMPACT = { dir: 'dist', minify: { mangle: false }, comments: false };
/** Node 20 loads CommonJS, ASCII and short local names faster. Functions keep their names. */
const QUICK_TO_LOAD = {
  ...COMPACT,
  format: 'cjs',
  entryFileNames: '[name].cjs',
  chunkFileNames: '[name]-[hash].cjs',
  minify: { mangle: { keepNames: true }, codegen: { asciiOnly: true } },
};
const WORKERS = {
  'module-hooks': 'src/platform/node/module-hooks.ts',
  'arena-worker': 'src/apps/workers/arena-worker.ts',
  'actor-worker': 'src/apps/workers/actor-worker.ts',
  'task-worker': 'src/apps/workers/task-worker.ts',
};

async function bundle(input, output, { plugins = [], ...more } = {}) {
  const { build } = await import('rolldown');
  const { viteDynamicImportVarsPlugin, viteImportGlobPlugin } = await import(
    'rolldown/experimental'
  );
  // As in the web app, an import with a variable in its path brings in every file that fits.
  const importsByPattern = [
    viteDynamicImportVarsPlugin({ exclude: /node_modules/ }),
    viteImportGlobPlugin(),
  ];
  const built = await build({
    input,
    platform: 'node',
    transform: { target: 'node20.19' },
    resolve: { alias: { express: ABSENT, '@pm2/io': ABSENT } },
    external: OPTIONAL,
    plugins: [...plugins, ...importsByPattern],
    output: { format: 'esm', ...output },
    ...more,
  });
  return built.output.flatMap((chunk) => chunk.moduleIds ?? []);
}

/** Resolves to the files that went into the bundles. */
export async function bundleForNode() {
  const bundles = await Promise.all([
    bundle({ cli: 'src/apps/cli/start.ts' }, QUICK_TO_LOAD),
    // Apart from the workers: sharing with them would cut it into chunks that each slow its start.
    bundle({ main: 'src/apps/cli/main.ts' }, QUICK_TO_LOAD, {
      plugins: [leaveOut(['web']), commanderWithoutSpawn, languageList, catalogues],
    }),
    // A chunk must not import from a worker, which may be waiting for that chunk at its top level.
    bundle(WORKERS, COMPACT, {
      preserveEntrySignatures: 'strict',
      plugins: [leaveOut(ALL_BUT_RULES)],
    }),
    // Not minified, since its users will see it in debuggers.
    bundle(libraryEntryPoints(), { dir: LIBRARY_FOLDER }, { preserveEntrySignatures: 'strict' }),
  ]);
  return bundles.flat();
}

/** Starts the menu and each game once, so that later starts need not compile them. */
export async function recordStarts() {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'tickcade-build-'));
  const env = { ...process.env, TICKCADE_HOME: home };
  // Plurals, numbers and line breaks run other code in other languages.
  const translated = languageTags().map((tag) => ['--lang', tag, 'quiz']);
  for (const args of [[], ...GAMES.map((game) => [game]), ...translated]) {
    await promisify(execFile)(process.execPath, ['scripts/record-start.cjs', ...args], { env });
  }
  fs.rmSync(home, { recursive: true });
}
