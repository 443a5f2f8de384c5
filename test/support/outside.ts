// Outside games for tests: the two in test/outside, variations on them, and the packed package.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from './cli.ts';

export const NOUGHTS = path.resolve('test/outside/noughts.js');
export const MARKET = path.resolve('test/outside/market.js');
export const HUNCH = path.resolve('examples/hunch');

/**
 * Writes `own.mjs`, whose default export is `code`, to a folder that has no node_modules. The code
 * may use `noughts`, `market` and `hunch`.
 */
export function ownModule(code, otherFiles = {}) {
  const folder = scratchFolder();
  const imports = Object.entries({ noughts: NOUGHTS, market: MARKET, hunch: `${HUNCH}/index.js` })
    .filter(([name]) => new RegExp(`\\b${name}\\b[.,\\s]`).test(code))
    .map(([name, file]) => `import ${name} from '${pathToFileURL(file)}';`);
  const files = { 'own.mjs': `${imports.join(' ')}\nexport default ${code};`, ...otherFiles };
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text);
  return path.join(folder, 'own.mjs');
}

/** Noughts whose rules change the board and then throw, on a mark in the middle. */
export const BREAKS_IN_THE_MIDDLE = `{ ...noughts, act(state, move, emit) {
  const refusal = noughts.act(state, move, emit);
  if (move.action.x === 1 && move.action.y === 1) throw new TypeError('Oops');
  return refusal;
} }`;

let packedFiles = null;

/** Copies what `npm pack` would pack. */
export function installPacked(folder) {
  packedFiles ??= JSON.parse(execSync('npm pack --dry-run --json --ignore-scripts'))[0].files;
  for (const { path: file } of packedFiles) fs.cpSync(file, path.join(folder, file));
  return path.join(folder, 'dist/cli.cjs');
}
