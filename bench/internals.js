import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { scratchFolder } from './measure.js';

/** The exports of modules that are not public, such as `engine/headless`, bundled from the source. */
export async function loadInternals(modules) {
  const outfile = path.join(scratchFolder(), 'internals.mjs');
  const contents = modules.map((name) => `export * from './src/${name}.ts';`).join('\n');
  await build({ stdin: { contents, resolveDir: '.' }, outfile, bundle: true, format: 'esm' });
  return import(pathToFileURL(outfile));
}
