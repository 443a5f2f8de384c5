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

/**
 * Inside Tickcade, a game's text may be messages. Programs have always read it as strings, so for
 * them that is the default, and `Game<T, Text>` asks for messages.
 */
const stringsByDefault = {
  name: 'strings-by-default',
  renderChunk: (code) =>
    code.replaceAll('Words extends Text = Text', 'Words extends Text = string'),
};

/** A class with a private member matches no copy of itself, so `Random` is declared only once. */
const sharedRandom = {
  name: 'shared-random',
  resolveId: (id) => (id.endsWith('/random.ts') ? { id: './index.js', external: true } : null),
};

async function declare(input, plugin) {
  const [{ rollup }, { dts }] = await Promise.all([import('rollup'), import('rollup-plugin-dts')]);
  const bundle = await rollup({
    input,
    plugins: [plugin, dts({ compilerOptions: { stripInternal: true } })],
    makeAbsoluteExternalsRelative: false,
    treeshake: { moduleSideEffects: false },
  });
  await bundle.write({ dir: LIBRARY_FOLDER, entryFileNames: '[name].d.ts' });
  await bundle.close();
}

/**
 * Bundled like the code, so that they hold only what is exported and import no other package.
 * Members that are marked `@internal` are left out: only the built-in games may rely on them.
 * `ui` is made apart: types that moved to a shared file could no longer be named by programs.
 */
export async function buildDeclarations() {
  const { ui, ...others } = libraryEntryPoints();
  await declare({ ui }, sharedRandom);
  await declare(others, stringsByDefault);
}
