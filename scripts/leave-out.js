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
