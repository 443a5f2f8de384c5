// The Locks folder as someone else's project, which has only the packed Tickcade to import.
import fs from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { scratchFolder } from './cli.ts';
import { installPacked } from './outside.ts';

export const OTHER_ID = 'latches';

const SOURCE = 'src/games/locks';
const COMPILER_OPTIONS = {
  target: 'ES2023',
  module: 'preserve',
  jsx: 'react-jsx',
  jsxImportSource: 'tickcade/ui',
  strict: true,
  allowImportingTsExtensions: true,
  noUncheckedSideEffectImports: false,
  skipLibCheck: true,
  noEmit: true,
};

function asOutside(code) {
  return code
    .replace(/'[./]+\/engine\/authoring\.ts'/g, "'tickcade'")
    .replace(/'[./]+\/ui\/authoring\.ts'/g, "'tickcade/ui'")
    .replace("id: 'locks'", `id: '${OTHER_ID}'`);
}

/** Returns the project's folder, which is a module for `--game`. */
export function outsideLocks() {
  const folder = scratchFolder();
  const write = (name, text) => {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  };
  for (const name of fs.readdirSync(SOURCE, { recursive: true })) {
    if (!/(?<!\.test|\.fixture)\.(tsx?|css)$/.test(name)) continue;
    write(`src/${name}`, asOutside(fs.readFileSync(path.join(SOURCE, name), 'utf8')));
  }
  write('src/index.ts', "export { manifest as default } from './manifest.ts';");
  write('package.json', '{"type":"module","main":"index.js"}');
  write('tsconfig.json', JSON.stringify({ compilerOptions: COMPILER_OPTIONS, include: ['src'] }));
  installPacked(path.join(folder, 'node_modules/tickcade'));
  buildSync({
    absWorkingDir: folder,
    entryPoints: ['src/index.ts'],
    outdir: '.',
    bundle: true,
    splitting: true,
    format: 'esm',
    external: ['tickcade'],
    loader: { '.css': 'copy' },
  });
  return folder;
}
