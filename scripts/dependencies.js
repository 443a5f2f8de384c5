// Installs the development tools when they are missing, broken or out of date, so that
// `npm start` and `npm test` work on a fresh clone.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';

/** The same npm that is running this script, with the settings of a global install switched off. */
function npm(args) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|location|prefix|omit|dry_run)$/i.test(name),
  );
  const options = { stdio: ['ignore', 2, 2], env: Object.fromEntries(inherited) };
  const script = process.env.npm_execpath;
  return script
    ? spawnSync(process.execPath, [script, ...args], options)
    : spawnSync('npm', args, { ...options, shell: process.platform === 'win32' });
}

function isInstalled([name, version]) {
  const manifest = `node_modules/${name}/package.json`;
  return fs.existsSync(manifest) && JSON.parse(fs.readFileSync(manifest)).version === version;
}

/**
 * npm reports success without the bundler's native part if that failed to download, or if Node was
 * too old for it. Tried in another process, since this one would remember a failed import.
 */
function bundlerLoads() {
  const args = ['--input-type=module', '--eval', "import 'rolldown'"];
  return spawnSync(process.execPath, args, { stdio: 'ignore' }).status === 0;
}

function isComplete() {
  const { devDependencies } = JSON.parse(fs.readFileSync('package.json'));
  // npm writes this file last, so an interrupted install has none.
  if (!fs.existsSync('node_modules/.package-lock.json')) return false;
  return Object.entries(devDependencies).every(isInstalled) && bundlerLoads();
}

export function installDependencies() {
  if (isComplete()) return;
  const flags = [
    '--include=dev',
    '--include=optional',
    '--global=false',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
  ];
  // Colyseus declares Node 22, and npm would warn once for each of its packages.
  const { status } = npm(['ci', '--loglevel=error', ...flags]);
  if (status === 0 && isComplete()) return;
  console.error('The build tools did not install. Check the connection, and try again.');
  process.exit(status || 1);
}
