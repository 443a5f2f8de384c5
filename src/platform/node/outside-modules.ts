// Finds the modules that `--game` names, and prepares a thread to import them.
import fs from 'node:fs';
import nodeModule, { createRequire, register } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import type { OutsideModule } from '../../runtime/outside/rules.ts';

// The build puts every entry point and chunk in one folder.
const HOOKS = new URL('./module-hooks.js', import.meta.url).href;
let hooks: typeof import('./module-hooks.ts');

/** Once in each thread, before it imports or resolves an outside module. */
export async function registerModuleHooks(): Promise<void> {
  hooks = await import(HOOKS);
  // Node 26 warns against `register`, and Node 20 has nothing else.
  const { registerHooks } = nodeModule as { registerHooks?(given: Partial<typeof hooks>): void };
  if (registerHooks) registerHooks({ resolve: hooks.resolve });
  else register(HOOKS);
}

/** The URL that an import in `parent` leads to. Throws if it names a package that is not there. */
export function resolveImport(specifier: string, parent: string, condition?: 'browser'): string {
  return hooks.ask(`resolve:${JSON.stringify([specifier, parent, condition])}`);
}

function urlOf(named: string): string | undefined {
  const workingFolder = pathToFileURL(path.join(process.cwd(), path.sep)).href;
  const fileAt = (place: string): string =>
    pathToFileURL(createRequire(workingFolder).resolve(place)).href;
  try {
    if (fs.existsSync(named)) return fileAt(path.resolve(named));
    const url = resolveImport(named, workingFolder);
    return fs.existsSync(new URL(url)) ? url : undefined;
  } catch {
    return undefined;
  }
}

/** A file, a folder with a package.json or an index.js, or a package. Throws `InputError`. */
export function findModule(named: string): Omit<OutsideModule, 'id'> {
  const url = urlOf(named);
  const source = fs.existsSync(named) ? path.basename(path.resolve(named)) : named;
  if (url) return { url, source, folder: new URL('.', url).href };
  throw new InputError(
    msg('outside.missing', '{source} is neither a module nor a package installed in this folder.', {
      source: named,
    }),
  );
}
