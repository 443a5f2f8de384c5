import path from 'node:path';

export const ABSENT = path.resolve('scripts/absent.js');
export const ALL_BUT_RULES = ['presenter', 'terminal', 'web', 'cli', 'training'];

/**
 * A bundler plug-in. A manifest names every part of its game, and a bundle needs only some: this
 * drops the parts in the given folders, such as `terminal` from the browser app.
 */
export function leaveOut(folders) {
  const unwanted = new RegExp(`^\\./(${folders.join('|')})/`);
  return {
    name: 'leave-out',
    enforce: 'pre',
    resolveId: {
      filter: { id: unwanted },
      handler: (_source, importer) => (importer?.endsWith('manifest.ts') ? ABSENT : null),
    },
  };
}

/** A bundler plug-in. Commander loads this at every start, for commands that are other programs. */
export const commanderWithoutSpawn = {
  name: 'commander-without-spawn',
  resolveId: {
    filter: { id: /^node:child_process$/ },
    handler: (_source, importer) => (/node_modules.commander/.test(importer) ? '\0no-spawn' : null),
  },
  load: { filter: { id: /^\0no-spawn$/ }, handler: () => 'export const spawn = undefined;' },
};
