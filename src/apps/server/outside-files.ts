// Gets outside games ready for browsers. Once, at the start, it follows each module's imports and
// points them at one another and at the page's own Tickcade. No other file is ever served.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { type ImportSpecifier, init, parse } from 'es-module-lexer';
import * as browserLibrary from '../../engine/authoring.ts';
import { describeError } from '../../engine/errors.ts';
import { msg, type Text } from '../../engine/messages.ts';
import { resolveImport } from '../../platform/node/outside-modules.ts';
import type { OutsideModule } from '../../runtime/outside/rules.ts';

/** As seen from games/ID/N/FILE. The page is built with these two entry points. */
const PAGE_MODULES = new Map([
  ['tickcade', '../../../api/tickcade.js'],
  ['tickcade/ui', '../../../api/ui.js'],
  ['tickcade/ui/jsx-runtime', '../../../api/ui.js'],
]);
const IMPORT_META = -2;

interface BrowserFiles {
  /** Contents by name within the site. */
  files: Map<string, string>;
  /** What will go wrong in a browser. */
  warnings: Text[];
}

/** The module whose imports are being followed. */
interface Owner extends Pick<OutsideModule, 'source' | 'folder'> {
  isNodeOnly(statement: string): boolean;
}

interface Place extends Owner {
  url: string;
  file: string;
}

/** A browser cannot import a style sheet, so it gets a module that links to it. */
function styleLoader(file: string): string {
  return `const link = document.createElement('link');
link.rel = 'stylesheet';
link.href = new URL(${JSON.stringify(file)}, import.meta.url);
await new Promise((done) => {
  link.onload = link.onerror = done;
  document.head.append(link);
});
`;
}

/** The names in `import { a, b as c } from 'tickcade'` that a page does not have. */
function nodeOnlyNames(statement: string): string[] {
  const items = /\{(.*)\}/s.exec(statement)?.[1].split(',') ?? [];
  const names = items.map((item) => item.trim().split(/\s/)[0]);
  return names.filter((name) => name && !(name in browserLibrary));
}

/** Whether an import is made by a manifest's loaders for Node, and by none of its others. */
async function nodeOnlyImports(url: string): Promise<(statement: string) => boolean> {
  const { terminal, commands, rules, presenter, web } = (await import(url)).default;
  const [forNode, forAll] = [`${terminal} ${commands}`, `${rules} ${presenter} ${web}`];
  return (statement) => forNode.includes(statement) && !forAll.includes(statement);
}

class ImportWalk implements BrowserFiles {
  readonly files = new Map<string, string>();
  readonly warnings: Text[] = [];
  private readonly names = new Map<string, string>();

  /** Adds a file and all that it imports, and returns its name. */
  add(url: string, owner: Owner): string {
    const known = this.names.get(url);
    if (known) return known;
    const file = fileURLToPath(url);
    const code = fs.readFileSync(file, 'utf8');
    const base = path.basename(file).replace(/[^\w.-]/g, '_');
    const plainName = `${owner.folder}${this.names.size}/${base}`;
    const name = base.endsWith('.json') ? plainName : plainName.replace(/(\.m?js)?$/, '.js');
    this.names.set(url, name);
    if (base.endsWith('.css')) this.files.set(plainName, code).set(name, styleLoader(base));
    else if (base.endsWith('.json')) this.files.set(name, code);
    else this.files.set(name, this.rewrite(code, { ...owner, url, file: base }));
    return name;
  }

  private rewrite(code: string, place: Place): string {
    const [imports, , , isModule] = parse(code);
    if (!isModule && /\bexports\b/.test(code)) {
      this.warn(place, msg('outside.commonJs', 'it is CommonJS, not an ES module'));
    }
    let rewritten = code;
    // From the end, so that earlier positions stay true.
    for (const found of imports.filter(({ d }) => d !== IMPORT_META).reverse()) {
      const target = this.follow(found, code.slice(found.ss, found.se), place);
      if (target === undefined) continue;
      const text = found.d < 0 ? target : `'${target}'`;
      rewritten = rewritten.slice(0, found.s) + text + rewritten.slice(found.e);
    }
    return rewritten;
  }

  /** Where a browser finds what is imported, if it can. */
  private follow(
    { n: name }: ImportSpecifier,
    statement: string,
    place: Place,
  ): string | undefined {
    if (place.isNodeOnly(statement)) return undefined;
    const lacks = (missing: string): undefined =>
      this.warn(
        place,
        msg('outside.nodeOnly', 'it imports {missing}, which browsers lack', { missing }),
      );
    if (name === undefined) {
      return this.warn(
        place,
        msg('outside.computed', 'it imports a name that is worked out later'),
      );
    }
    if (name === 'tickcade') nodeOnlyNames(statement).forEach(lacks);
    if (PAGE_MODULES.has(name)) return PAGE_MODULES.get(name);
    try {
      const url = resolveImport(name, place.url, 'browser');
      if (!url.startsWith('file:')) return lacks(name);
      return `../../../${this.add(url, place)}`;
    } catch (error) {
      return this.warn(place, describeError(error));
    }
  }

  private warn({ source, file }: Place, cause: Text): undefined {
    const values = { source, file, cause };
    this.warnings.push(
      msg('outside.notInBrowser', '{source} may fail in a browser. {file}: {cause}.', values),
    );
  }
}

/** `games.json` among the files lists the modules for the page. */
export async function browserFiles(modules: readonly OutsideModule[]): Promise<BrowserFiles> {
  await init;
  const walk = new ImportWalk();
  const listed: OutsideModule[] = [];
  for (const module of modules) {
    const { id, source, url } = module;
    const owner = { source, folder: `games/${id}/`, isNodeOnly: await nodeOnlyImports(url) };
    listed.push({ id, source, folder: owner.folder, url: walk.add(url, owner) });
  }
  walk.files.set('games.json', JSON.stringify(listed));
  return walk;
}
