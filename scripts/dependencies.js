// Installs the development tools when they are missing or the lock file has changed, so that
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

export function installDependencies() {
  const { devDependencies } = JSON.parse(fs.readFileSync('package.json'));
  if (Object.entries(devDependencies).every(isInstalled)) return;
  const flags = ['--include=dev', '--global=false', '--ignore-scripts', '--no-audit', '--no-fund'];
  // Colyseus declares Node 22, and npm would warn once for each of its packages.
  const { status } = npm(['ci', '--loglevel=error', ...flags]);
  if (status !== 0) process.exit(status ?? 1);
}
