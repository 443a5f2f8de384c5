// Builds dist/. `--if-stale` does nothing while dist/ is newer than its sources,
// `--no-web` leaves the browser app out, and `--types` adds the library's declaration files, which
// take seconds and are not needed to play.
import fs from 'node:fs';
import path from 'node:path';
import { installDependencies } from './dependencies.js';
import { buildDeclarations, LIBRARY_FOLDER, libraryEntryPoints } from './library.js';
import { writeNotices } from './notices.js';

const STAMP = 'node_modules/.tickcade-built';
const ENTRY_POINTS = {
  cli: 'src/apps/cli/main.ts',
  'arena-worker': 'src/apps/arena/worker.ts',
  'job-worker': 'src/apps/node/job-worker.ts',
  'actor-worker': 'src/apps/node/actor-worker.ts',
  'task-worker': 'src/apps/server/task-worker.ts',
};

function isFresh() {
  if (!fs.existsSync(STAMP) || !fs.existsSync('dist/cli.js')) return false;
  const built = Number(fs.readFileSync(STAMP, 'utf8'));
  const sources = ['src', 'scripts'].flatMap((folder) =>
    fs.readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name)),
  );
  const inputs = [...sources, 'package.json', 'package-lock.json'];
  return inputs.every((file) => fs.statSync(file).mtimeMs < built);
}

/** Dependencies are bundled: the package installs with none, and starts without resolving any. */
async function bundleForNode(options) {
  const esbuild = await import('esbuild');
  const { metafile } = await esbuild.build({
    metafile: true,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    alias: { express: './scripts/absent.js', '@pm2/io': './scripts/absent.js' },
    // Bundled CommonJS packages call require() for Node's own modules.
    banner: {
      js: "import{createRequire as _createRequire}from'node:module';const require=_createRequire(import.meta.url);",
    },
    logLevel: 'warning',
    ...options,
  });
  return Object.keys(metafile.inputs);
}

function buildCommand() {
  const minified = { minifySyntax: true, minifyWhitespace: true };
  return bundleForNode({ entryPoints: ENTRY_POINTS, outdir: 'dist', ...minified });
}

/** Not minified, since its users will see it in stack traces and debuggers. */
function buildLibrary() {
  return bundleForNode({ entryPoints: libraryEntryPoints(), outdir: LIBRARY_FOLDER });
}

async function buildWeb() {
  const vite = await import('vite');
  const { output } = await vite.build({ configFile: 'scripts/vite.config.js', logLevel: 'warn' });
  const modules = output.flatMap((chunk) => chunk.moduleIds ?? []);
  // The service worker is built apart, from Workbox.
  writeNotices('dist/web', [...modules, 'node_modules/workbox-core/']);
}

installDependencies();
if (!process.argv.includes('--if-stale') || !isFresh()) {
  const started = Date.now();
  const withWeb = !process.argv.includes('--no-web');
  fs.rmSync(STAMP, { force: true });
  fs.rmSync('dist', { recursive: true, force: true });
  writeNotices('dist', (await Promise.all([buildCommand(), buildLibrary()])).flat());
  if (withWeb) await buildWeb();
  if (withWeb) fs.writeFileSync(STAMP, String(started));
}
if (process.argv.includes('--types') && !fs.existsSync(`${LIBRARY_FOLDER}/index.d.ts`)) {
  await buildDeclarations();
}
