// Reads a folder of entries: what each is called, and the command that starts it.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import { decodeText, plainLine } from '../../engine/text.ts';
import { cannotRead, plainly, readUserFile } from '../../platform/node/files.ts';
import { splitCommand } from '../../platform/node/shell-words.ts';
import type { Entrant } from '../arena/batch.ts';

const IS_WINDOWS = process.platform === 'win32';
const INTERPRETERS: Readonly<Record<string, string>> = {
  '.py': IS_WINDOWS ? 'python' : 'python3',
  '.js': 'node',
  '.mjs': 'node',
  '.cjs': 'node',
};
/** What archives, editors and interpreters leave behind. */
const LITTER = /^(\..*|__MACOSX|__pycache__|node_modules)$/;
const MOST_RUN_BYTES = 2 ** 16;
const MOST_ENTRIES = 2000;

export interface Entry {
  name: string;
  /** Changes when its files do. */
  revision: string;
  /** Who plays, or why nobody can. */
  player: Entrant | { kind: 'broken'; error: string };
}

export function baselineEntry(bot: string): Entry {
  return { name: `${bot} (built-in)`, revision: '', player: { kind: 'bot', name: bot } };
}

function runFileCommand(folder: string): string[] {
  const name = plainly(() => fs.readdirSync(folder)).find((file) => /^run(\.txt)?$/i.test(file));
  if (!name) throw new InputError('Its folder has no file named run, which holds its command.');
  const file = path.join(folder, name);
  // Reading a named pipe would never end.
  if (!plainly(() => fs.statSync(file)).isFile()) throw new InputError('Its run is not a file.');
  const lines = decodeText(readUserFile(file, MOST_RUN_BYTES))
    .split(/[\r\n]+/)
    .map((line) => line.trim());
  // A script is given to its interpreter, since an upload seldom keeps its right to be run.
  if (lines[0].startsWith('#!')) return [...splitCommand(lines[0].slice(2)), file];
  const commands = lines.filter((line) => line && !line.startsWith('#'));
  if (commands.length === 1) return splitCommand(commands[0]);
  throw new InputError('Its run file must hold one command, or be a script that starts with #!.');
}

function interpreterOf(file: string): string | undefined {
  return INTERPRETERS[path.extname(file).toLowerCase()];
}

function statsOf(file: string): fs.Stats | undefined {
  return fs.existsSync(file) ? fs.statSync(file) : undefined;
}

/** A link that leads nowhere is an entry too, so that its author is not left out of the grades. */
function isEntry(file: string): boolean {
  const stats = statsOf(file);
  if (!stats || stats.isDirectory() || interpreterOf(file)) return true;
  return IS_WINDOWS ? /\.exe$/i.test(file) : (stats.mode & 0o111) !== 0;
}

function isFolder(file: string): boolean {
  return statsOf(file)?.isDirectory() === true;
}

function sizesAndTimes(file: string, stats: fs.Stats): unknown {
  if (!stats.isDirectory()) return [stats.size, stats.mtimeMs];
  const names = fs.readdirSync(file).filter((name) => !LITTER.test(name));
  const inner = names.sort().map((name) => path.join(file, name));
  return inner.map((one) => [one, sizesAndTimes(one, fs.lstatSync(one))]);
}

function revisionOf(file: string): string {
  const state = plainly(() => sizesAndTimes(file, fs.statSync(file)));
  return createHash('sha256').update(JSON.stringify(state)).digest('hex');
}

function commandOf(file: string): { words: string[]; folder: string } {
  if (isFolder(file)) return { words: runFileCommand(file), folder: file };
  const interpreter = interpreterOf(file);
  return { words: interpreter ? [interpreter, file] : [file], folder: path.dirname(file) };
}

/** The words of `--wrap` for one entry. */
export function wrapperFor(wrap: string[], entry: string): string[] {
  return wrap.map((word) => word.replaceAll('{entry}', () => entry));
}

function entryAt(file: string, name: string, wrap: string[]): Entry {
  try {
    const { words, folder } = commandOf(file);
    const wrapped = [...wrapperFor(wrap, file), ...words];
    return {
      name,
      revision: revisionOf(file),
      player: { kind: 'exec', name, words: wrapped, folder },
    };
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault;
    const error = plainLine(`The entry cannot be started. ${fault.message}`);
    return { name, revision: '', player: { kind: 'broken', error } };
  }
}

/** Entries that would share a name keep their extensions, and failing that get a number. */
function namesOf(files: string[], taken: Set<string>): string[] {
  const shown = (name: string): string => plainLine(name).normalize().trim() || '?';
  const short = files.map((file) => shown(path.parse(file)[isFolder(file) ? 'base' : 'name']));
  const counts = new Map<string, number>();
  for (const name of short) counts.set(name, (counts.get(name) ?? 0) + 1);
  return short.map((name, index) => {
    const wanted = counts.get(name) !== 1 ? shown(path.basename(files[index])) : name;
    let free = wanted;
    for (let number = 2; taken.has(free); number++) free = `${wanted} (${number})`;
    taken.add(free);
    return free;
  });
}

function listFolder(folder: string): string[] {
  try {
    const names = fs.readdirSync(folder).filter((name) => !LITTER.test(name));
    return names.sort().map((name) => path.resolve(folder, name));
  } catch (error) {
    throw cannotRead(folder, error);
  }
}

/** `skipped` names the files that are no entry. Throws `InputError`. */
export function readEntries(
  folder: string,
  wrap: string[] = [],
  baselines: Entry[] = [],
): { entries: Entry[]; skipped: string[] } {
  const all = listFolder(folder);
  const files = all.filter(isEntry);
  if (files.length === 0 || files.length > MOST_ENTRIES) {
    throw new InputError(
      msg(
        'tournament.entryCount',
        '{folder} holds {count} entries, and needs 1 to {most}. An entry is a .py, .js or .mjs file, an executable, or a folder with a run file.',
        { folder, count: files.length, most: MOST_ENTRIES },
      ),
    );
  }
  const names = namesOf(files, new Set(baselines.map(({ name }) => name)));
  return {
    entries: [...files.map((file, index) => entryAt(file, names[index], wrap)), ...baselines],
    skipped: all.filter((file) => !isEntry(file)).map((file) => path.basename(file)),
  };
}
