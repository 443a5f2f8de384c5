// The viewer of a tournament's site. It is one plain script, since a page that was opened from a
// file can load no modules.

import { defineConfig } from 'vite';
import { languageList } from './languages.js';
import { ABSENT, leaveOut } from './leave-out.js';
import { BUILD_TARGET } from './oldest-browsers.js';
import { paletteCss } from './vite.config.js';

/** Rooms, workbooks and the readers of question banks are large, and a replay needs none of them. */
const UNUSED =
  /^(\.\/bank|\.\/xlsx-writer|\.\.\/network\/room-transport|\.\/rooms\/entry-pages)\.ts$/;

export default defineConfig({
  resolve: { alias: [{ find: UNUSED, replacement: ABSENT }] },
  plugins: [paletteCss, languageList, leaveOut(['terminal', 'cli'])],
  build: {
    outDir: 'dist/viewer',
    target: BUILD_TARGET,
    lib: {
      entry: 'src/apps/viewer/main.ts',
      formats: ['iife'],
      name: 'viewer',
      fileName: () => 'viewer.js',
      cssFileName: 'viewer',
    },
  },
});
