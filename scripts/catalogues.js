// Compares a language's catalogues with the English.
import path from 'node:path';
import parseIcu from 'format-message-parse';
import { folderOf } from './languages.js';

/** `{count}` may become a plural, and the other way round, but a select must keep its cases. */
function* placeholdersIn(parts) {
  for (const part of parts) {
    if (typeof part === 'string' || part[0] === '#') continue;
    const [name, type, style] = part;
    const cases = typeof part.at(-1) === 'object' ? part.at(-1) : {};
    yield name;
    if (type === 'select') yield `${name}: ${Object.keys(cases).sort().join('|')}`;
    // Without its style, a number would show all of its decimals.
    if (type === 'number' && style) yield `${name}: ${style}`;
    for (const inner of Object.values(cases)) yield* placeholdersIn(inner);
  }
}

function shapeOf(icu) {
  return `{${[...new Set(placeholdersIn(parseIcu(icu)))].sort().join(', ')}}`;
}

function problemOf(file, id, icu, english) {
  if (!Object.hasOwn(english, id)) return 'is unused';
  if (path.posix.dirname(file) !== folderOf(id)) return `belongs in ${folderOf(id)}`;
  if (typeof icu !== 'string' || (icu === '' && english[id] !== '')) return 'has no text';
  try {
    const [given, wanted] = [icu, english[id]].map(shapeOf);
    return given === wanted ? undefined : `has ${given}, and the English has ${wanted}`;
  } catch (error) {
    return `cannot be read: ${error.message}`;
  }
}

/** A line for each mistake. `files` are pairs of a path and its messages. */
export function catalogueProblems(tag, files, english) {
  const wrong = files.flatMap(([file, messages]) =>
    Object.entries(messages).flatMap(([id, icu]) => {
      const problem = problemOf(file, id, icu, english);
      return problem ? `${file}: ${id} ${problem}` : [];
    }),
  );
  const given = new Set(files.flatMap(([, messages]) => Object.keys(messages)));
  const missing = Object.keys(english).filter((id) => !given.has(id));
  const lack = (id) => `${folderOf(id)}/${tag}.json: ${id} is missing: ${english[id]}`;
  return [...wrong, ...missing.map(lack)];
}
