// Lists what the stylesheets and the built web app use, and the oldest browsers lack.
// Run it after a build.
import fs from 'node:fs';
import { polyfilledBy, tooNewInScript, tooNewInStyles } from './browsers.js';

/** Their callers first ask whether the browser has them. */
const GUARDED =
  /^(Atomics\.\w+|SharedArrayBuffer|OffscreenCanvas|(Dec|C)ompressionStream|WebTransport|Error\.captureStackTrace|JSON\.(isR|r)awJSON|moveBefore|showModal)$/;
/** Methods of ours, or of a library's, that share a name with a new one. */
const NAMESAKES = ['watch', 'capture', 'resize'];
/** A browser that ignores these loses only polish. */
const OPTIONAL =
  /^(-webkit-.*|cursor: .*|scrollbar-.*|overscroll-behavior.*|accent-color|forced-color-adjust|resize|math-style|overflow-anchor|overflow-wrap: anywhere|user-select: all|:focus-visible|:backdrop)$/;

const read = (file) => fs.readFileSync(file, 'utf8');
const POLYFILLED = polyfilledBy(read('src/platform/browser/polyfills/standard.ts'));

function filesIn(folder, extension) {
  const names = fs.readdirSync(folder, { recursive: true });
  return names.filter((name) => name.endsWith(extension)).map((name) => `${folder}/${name}`);
}

function report(file, names) {
  if (names.length === 0) return;
  console.error(`${file} uses ${names.join(', ')}`);
  process.exitCode = 1;
}

for (const file of [...filesIn('src', '.css'), ...filesIn('examples', '.css')]) {
  const needed = tooNewInStyles(read(file)).filter((name) => !OPTIONAL.test(name));
  report(file, needed);
}

for (const file of filesIn('dist/web', '.js')) {
  // The service worker loads no polyfills.
  const known = file.endsWith('/sw.js') ? [] : [...POLYFILLED, ...NAMESAKES];
  const isSafe = (name) => GUARDED.test(name) || known.includes(name.split('.').at(-1));
  const missing = tooNewInScript(read(file)).filter((name) => !isSafe(name));
  report(file, missing);
}
