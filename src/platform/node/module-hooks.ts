// Node runs this for every import, once `--game` has been given.
import type { ResolveHook } from 'node:module';

/**
 * Gives every module this very Tickcade, installed beside it or not. It also answers
 * `resolve:[specifier, parent, condition]`, since Node 20 has no other way to resolve an import as
 * another file would.
 */
export const resolve: ResolveHook = (given, context, next) => {
  const isQuestion = given.startsWith('resolve:');
  const [specifier, parent, condition] = isQuestion
    ? JSON.parse(given.slice('resolve:'.length))
    : [given, context.parentURL];
  const parentURL = /^tickcade(\/|$)/.test(specifier) ? import.meta.url : parent;
  const conditions = condition ? [condition, 'import'] : context.conditions;
  return next(specifier, { ...context, parentURL, conditions });
};

/** Here, because the command is CommonJS and has no `import.meta.resolve`. */
export function ask(specifier: string): string {
  return import.meta.resolve(specifier);
}
