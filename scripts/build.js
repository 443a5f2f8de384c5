// Builds dist/. `--if-stale` does nothing while dist/ is newer than its sources,
// `--no-web` leaves the browser app out, and `--types` adds the library's declaration files, which
// take seconds and are not needed to play.
import './check-node.cjs';
import fs from 'node:fs';
import path from 'node:path';
import { installDependencies } from './dependencies.js';
import { buildDeclarations, LIBRARY_FOLDER } from './library.js';
import { bundleForNode, recordStarts } from './node-bundles.js';
import { writeNotices } from './notices.js';

const STAMP = 'node_modules/.tickcade-built';

function isFresh() {
  if (!fs.existsSync(STAMP) || !fs.existsSync('dist/cli.cjs')) return false;
  const [built, node] = fs.readFileSync(STAMP, 'utf8').split(' ');
  // The code that the build compiles suits only the Node that ran it.
  if (node !== process.version) return false;
  const sources = ['src', 'scripts'].flatMap((folder) =>
    fs.readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name)),
  );
  const inputs = [...sources, 'package.json', 'package-lock.json'];
  return inputs.every((file) => fs.statSync(file).mtimeMs < Number(built));
}

/** Resolves to the files that went into it. */
async function buildWithVite(configFile) {
  const vite = await import('vite');
  const [{ output }] = [await vite.build({ configFile, logLevel: 'warn' })].flat();
  return output.flatMap((chunk) => chunk.moduleIds ?? []);
}

async function buildWeb() {
  const modules = await buildWithVite('scripts/vite.config.js');
  // The service worker is built apart, from Workbox.
  writeNotices('dist/web', [...modules, 'node_modules/workbox-core/']);
  writeNotices('dist/viewer', await buildWithVite('scripts/viewer.config.js'));
}

const mustBuild = !process.argv.includes('--if-stale') || !isFresh();
const wantsTypes = process.argv.includes('--types');
if (mustBuild || wantsTypes) installDependencies();
if (mustBuild) {
  const started = Date.now();
  const withWeb = !process.argv.includes('--no-web');
  fs.rmSync(STAMP, { force: true });
  fs.rmSync('dist', { recursive: true, force: true });
  writeNotices('dist', await bundleForNode());
  fs.chmodSync('dist/cli.cjs', 0o755);
  // Released scripts may run the command by this name.
  fs.writeFileSync('dist/cli.js', "#!/usr/bin/env node\nimport './cli.cjs';\n", { mode: 0o755 });
  await recordStarts();
  if (withWeb) await buildWeb();
  if (withWeb) fs.writeFileSync(STAMP, `${started} ${process.version}`);
}
if (wantsTypes && !fs.existsSync(`${LIBRARY_FOLDER}/index.d.ts`)) {
  await buildDeclarations();
}
