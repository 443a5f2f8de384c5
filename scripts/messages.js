// Collects the English of every message from the source, where `msg` and `t` write it, and finds
// the mistakes that would spoil a translation.
import fs from 'node:fs';
import parseIcu from 'format-message-parse';
import { parseAst } from 'rolldown/parseAst';

const SPOKEN_ATTRIBUTES = ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'];
const WORD = /[A-Za-z]{2}/;

export function sourceFiles() {
  return fs
    .readdirSync('src', { recursive: true })
    .filter((name) => /(?<!\.test|\.fixture)\.tsx?$/.test(name))
    .map((name) => `src/${name.replaceAll('\\', '/')}`);
}

/** Every node, and whether it runs later than its module loads. */
function* walk(node, isDeferred = false) {
  yield [node, isDeferred];
  const defers = isDeferred || /Function|PropertyDefinition/.test(node.type);
  for (const child of Object.values(node).flat()) {
    if (child?.type) yield* walk(child, defers);
  }
}

/** A long text may be a sum of literals. */
function literalOf(node) {
  if (node?.type === 'Literal') return node.value;
  if (node?.type === 'TemplateLiteral' && node.quasis.length === 1) {
    return node.quasis[0].value.cooked;
  }
  if (node?.operator !== '+') return undefined;
  const parts = [literalOf(node.left), literalOf(node.right)];
  return parts.includes(undefined) ? undefined : parts.join('');
}

export function placeholdersOf(icu) {
  const tokens = [];
  parseIcu(icu, { tokens });
  return new Set(tokens.filter(([type]) => type === 'id').map(([, name]) => name));
}

/** Values that are not written out in the call cannot be checked. */
function checkValues(icu, values = { type: 'ObjectExpression', properties: [] }) {
  const wanted = [...placeholdersOf(icu)].sort().join();
  if (values.type !== 'ObjectExpression' || values.properties.some(({ key }) => !key)) return;
  const given = values.properties.map(({ key }) => key.name).sort();
  if (given.join() !== wanted) throw new Error(`it needs {${wanted}} and is given {${given}}`);
}

function addMessage(catalogue, file, { callee, arguments: given }, isDeferred) {
  const [id, icu] = given.slice(0, 2).map(literalOf);
  const [, game] = /^src\/games\/([^/]+)\//.exec(file) ?? [];
  if (id === undefined || icu === undefined) throw new Error('its id and text must be literals');
  if (game && !id.startsWith(`${game}.`)) throw new Error(`${id} must start with "${game}."`);
  if (callee.name === 't' && !isDeferred) throw new Error('t() runs too early here: use msg()');
  if ((catalogue[id] ?? icu) !== icu) throw new Error(`${id} already has another text`);
  checkValues(icu, given[2]);
  catalogue[id] = icu;
}

function isBareText(node) {
  if (node.type === 'JSXText') return WORD.test(node.value);
  const isSpoken = node.type === 'JSXAttribute' && SPOKEN_ATTRIBUTES.includes(node.name.name);
  const value = isSpoken ? (node.value.expression ?? node.value) : {};
  return WORD.test(literalOf(value) ?? value.quasis?.map((part) => part.value.cooked).join() ?? '');
}

function visit(catalogue, file, node, isDeferred) {
  if (isBareText(node)) throw new Error('this text is no message');
  const isMessage = node.type === 'CallExpression' && ['msg', 't'].includes(node.callee.name);
  if (isMessage) addMessage(catalogue, file, node, isDeferred);
}

/** The English catalogue, and a line for each mistake. */
export function collectMessages() {
  const [catalogue, problems] = [{}, []];
  for (const file of sourceFiles()) {
    const code = fs.readFileSync(file, 'utf8');
    for (const [node, isDeferred] of walk(parseAst(code, { lang: file.split('.').at(-1) }))) {
      try {
        visit(catalogue, file, node, isDeferred);
      } catch (error) {
        problems.push(`${file}:${code.slice(0, node.start).split('\n').length}: ${error.message}`);
      }
    }
  }
  return { catalogue, problems };
}
