// Finds what a script or stylesheet uses, and the oldest browsers that we support lack.
// The facts are MDN's. Scripts are read after bundling, so libraries count, and methods go by name.
import { createRequire } from 'node:module';
import postcss from 'postcss';
import { parseSync, Visitor } from 'rolldown/utils';
import { OLDEST_BROWSERS } from './oldest-browsers.js';

const mdn = createRequire(import.meta.url)('@mdn/browser-compat-data');
const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** The version that brought it. A prefix will do, since the build adds those. */
function firstVersion(feature, browser) {
  const ways = [feature.__compat.support[browser] ?? []].flat().filter((way) => !way.flags);
  return Math.min(...ways.map((way) => Number(/[\d.]+/.exec(way.version_added)?.[0] ?? Infinity)));
}

function isTooNew(feature) {
  if (!feature?.__compat) return false;
  const oldest = Object.entries(OLDEST_BROWSERS);
  return oldest.some(([browser, version]) => firstVersion(feature, browser) > version);
}

/** Names that are too new on one of the owners, and old on none of the namesakes. */
function newMethods(owners, namesakes) {
  const names = (types, isWanted) =>
    types.flatMap((type) => Object.keys(type).filter((name) => isWanted(type[name])));
  const old = new Set(names(namesakes, (method) => !isTooNew(method)));
  return names(owners, isTooNew).filter((name) => !old.has(name));
}

const GLOBALS = { ...mdn.api, ...mdn.javascript.builtins };
const typesLike = (pattern) =>
  Object.keys(GLOBALS).flatMap((name) => (pattern.test(name) ? [GLOBALS[name]] : []));
const DATA_TYPES = typesLike(/^(Array|String|TypedArray|Set|Map|Uint8Array|ArrayBuffer)$/);
const DOM_TYPES = typesLike(
  /^(HTML\w*Element|Element|Document|Window|Navigator|Canvas\w*2D|Path2D|Crypto|Abort\w+|Blob|Response|IDB\w+|Audio(Context|Param))$/,
);
const NEW_METHODS = new Set([
  ...newMethods(DATA_TYPES, DATA_TYPES),
  ...newMethods(DOM_TYPES, Object.values(GLOBALS)),
]);

function newInCall({ callee }) {
  if (callee.type === 'Identifier') {
    return callee.name.length > 3 && isTooNew(GLOBALS[callee.name]) && callee.name;
  }
  const method = !callee.computed && callee.property?.name;
  if (!method || callee.optional) return false;
  const owner = /^[A-Z]\w\w/.test(callee.object.name) && GLOBALS[callee.object.name];
  if (!owner) return NEW_METHODS.has(method) && method;
  return isTooNew(owner[`${method}_static`] ?? owner[method]) && `${callee.object.name}.${method}`;
}

/** A call with `?.` is taken to be guarded. Syntax is the bundler's job: see `BUILD_TARGET`. */
export function tooNewInScript(code) {
  const found = new Set();
  const visit = (node) => found.add(!node.optional && newInCall(node));
  const { program } = parseSync('script.js', code);
  new Visitor({ CallExpression: visit, NewExpression: visit }).visit(program);
  return [...found].filter(Boolean);
}

/** By the name that a call has, such as `toSorted` for `es.array.to-sorted`. */
export function polyfilledBy(code) {
  const modules = [...code.matchAll(/core-js\/modules\/.*\.([\w-]+)\.js/g)];
  const written = [...code.matchAll(/\.(\w+) \?\?=/g)];
  return [...modules, ...written].map(([, name]) => camelCase(name));
}

/** Every feature of a tree of MDN's, by its own name. */
function flattened(tree) {
  const children = Object.entries(tree).filter(([name]) => name !== '__compat');
  return children.flatMap(([name, child]) => [[name, child], ...flattened(child)]);
}

const CSS_FUNCTIONS = new Map(flattened(mdn.css.types).reverse());
const NEW_UNITS = /(?<=\d)(cq(w|h|i|b|min|max)|[dsl]v(w|h|i|b|min|max)|r?lh)\b/g;
const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

function newInDeclaration({ prop, value }) {
  const property = mdn.css.properties[prop];
  if (isTooNew(property)) return [prop];
  // MDN dates these by their use in flex boxes and blocks. Grids always had them.
  const keyword = /^(align|justify|place)-/.test(prop) ? undefined : property?.[value];
  const functions = namesIn(value, /([\w-]+)\(/g).filter((name) =>
    isTooNew(CSS_FUNCTIONS.get(name)),
  );
  return [
    ...functions.map((name) => `${name}()`),
    ...namesIn(value, NEW_UNITS),
    ...(isTooNew(keyword) ? [`${prop}: ${value}`] : []),
  ];
}

function newInNode(node) {
  if (node.type === 'atrule')
    return isTooNew(mdn.css['at-rules'][node.name]) ? [`@${node.name}`] : [];
  if (node.type === 'rule') {
    const names = namesIn(node.selector, /:([\w-]+)/g);
    return names.filter((name) => isTooNew(mdn.css.selectors[name])).map((name) => `:${name}`);
  }
  const hasFallback = node.prev()?.prop === node.prop;
  return node.type === 'decl' && !hasFallback ? newInDeclaration(node) : [];
}

/** What stands under `@supports`, or after a fallback, is guarded. */
export function tooNewInStyles(css) {
  const within = (parent) =>
    (parent.nodes ?? [])
      .filter((node) => node.name !== 'supports')
      .flatMap((node) => [...newInNode(node), ...within(node)]);
  return [...new Set(within(postcss.parse(css)))];
}
