import path from 'node:path';
import { defineConfig, normalizePath } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { english } from '../src/engine/messages.ts';
import { cssVariables, hexOf } from '../src/ui/palette.ts';
import { TAGLINE } from '../src/ui/widgets/logo.ts';
import { iconPng } from './icon.js';
import { catalogues, languageList } from './languages.js';
import { ALL_BUT_RULES, leaveOut } from './leave-out.js';
import { BUILD_TARGET } from './oldest-browsers.js';
import { workbox } from './service-worker.js';

const ICON_SIZES = [192, 512];
/** What outside games import. The names are fixed, so a stored page finds its own copies. */
const API = { 'api/tickcade': 'src/engine/authoring.ts', 'api/ui': 'src/ui/authoring.ts' };
const PAGE_SCRIPT = normalizePath(path.resolve('src/apps/web/main.tsx'));
const PALETTE_CSS = 'virtual:palette.css';

/** The stylesheet's colours, made from the one palette. */
export const paletteCss = {
  name: 'palette-css',
  resolveId: (id) => (id === PALETTE_CSS ? `\0${id}` : undefined),
  load(id) {
    if (id !== `\0${PALETTE_CSS}`) return undefined;
    const light = cssVariables('light');
    return `:root${cssVariables('dark')} :root[data-theme=light]${light}
      @media (prefers-color-scheme:light){:root:not([data-theme])${light}}`;
  },
};

const icons = {
  name: 'icons',
  generateBundle() {
    for (const size of ICON_SIZES) {
      this.emitFile({ type: 'asset', fileName: `icon-${size}.png`, source: iconPng(size) });
    }
  },
};

/** A server that has outside games puts its own list in the place of this one. */
const noOutsideGames = {
  name: 'no-outside-games',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'games.json', source: '[]' });
  },
};

/** Whether the page imports a module before it can draw, directly or through others. */
function loadsWithPage(id, graph) {
  const importers = new Set(graph.getModuleInfo(id).importers);
  for (const importer of importers) {
    for (const next of graph.getModuleInfo(importer).importers) importers.add(next);
  }
  return importers.has(PAGE_SCRIPT);
}

/**
 * Left alone, the bundler cuts the menu into a file for each set of entries that share code. The
 * page's own script stays apart: outside games import this chunk while that script awaits them,
 * and also in workers, so nothing in it may touch the page as it loads.
 */
const shellChunk = {
  debugName: 'shell',
  name: (id, graph) => (loadsWithPage(id, graph) ? 'shell' : null),
};

export default defineConfig({
  root: 'src/apps/web',
  // Relative, so that the site works from any sub-folder.
  base: './',
  build: {
    outDir: '../../../dist/web',
    target: BUILD_TARGET,
    emptyOutDir: true,
    // In kB. The detector of encodings is this large, and loads only on demand.
    chunkSizeWarningLimit: 1200,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: { index: 'src/apps/web/index.html', ...API },
      preserveEntrySignatures: 'allow-extension',
      output: {
        codeSplitting: { groups: [shellChunk] },
        entryFileNames: ({ name }) => (name in API ? '[name].js' : 'assets/[name]-[hash].js'),
      },
    },
  },
  worker: { format: 'es', plugins: () => [leaveOut(ALL_BUT_RULES)] },
  plugins: [
    paletteCss,
    icons,
    languageList,
    catalogues,
    noOutsideGames,
    leaveOut(['terminal', 'cli', 'training']),
    VitePWA({
      injectRegister: false,
      workbox,
      manifest: {
        name: 'Tickcade',
        short_name: 'Tickcade',
        description: english(TAGLINE),
        background_color: hexOf('ground', 'dark'),
        theme_color: hexOf('panel', 'dark'),
        icons: ICON_SIZES.map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
          purpose: 'any maskable',
        })),
      },
    }),
  ],
});
