// The library's entry points, and their declaration files.
import fs from 'node:fs';
import path from 'node:path';

export const LIBRARY_FOLDER = 'dist/library';
const OWN_SOURCES = { index: 'src/apps/library/index.ts', ui: 'src/ui/authoring.ts' };

/**
 * Follows `exports` in package.json, so a game's own entry point takes one line there:
 * `"./mines": "./dist/library/mines.js"` is built from src/games/mines/library.ts.
 */
export function libraryEntryPoints() {
  const { exports } = JSON.parse(fs.readFileSync('package.json'));
  const names = Object.values(exports)
    .filter((file) => file.startsWith(`./${LIBRARY_FOLDER}/`))
    .map((file) => path.basename(file, '.js'));
  const sourceOf = (name) => OWN_SOURCES[name] ?? `src/games/${name}/library.ts`;
  return Object.fromEntries(names.map((name) => [name, sourceOf(name)]));
}

/** Bundled like the code, so that they hold only what is exported and import no other package. */
export async function buildDeclarations() {
  const [{ rollup }, { dts }] = await Promise.all([import('rollup'), import('rollup-plugin-dts')]);
  const bundle = await rollup({
    input: libraryEntryPoints(),
    plugins: [dts()],
    treeshake: { moduleSideEffects: false },
  });
  await bundle.write({ dir: LIBRARY_FOLDER, entryFileNames: '[name].d.ts' });
  await bundle.close();
}
