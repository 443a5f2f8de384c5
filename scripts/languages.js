// Finds the languages by their files, and gives a bundle one catalogue for each.
import { createHash } from 'node:crypto';
import fs from 'node:fs';

const SHELL_FOLDER = 'src/ui/locales';
const LIST = 'virtual:languages';

const gameFolder = (id) => `src/games/${id}/locales`;
export const GAMES = fs.readdirSync('src/games').filter((name) => !name.includes('.'));
const FOLDERS = [SHELL_FOLDER, ...GAMES.map(gameFolder)];

/** The folder whose catalogues hold this message. */
export function folderOf(id) {
  const [prefix] = id.split('.');
  return GAMES.includes(prefix) ? gameFolder(prefix) : SHELL_FOLDER;
}

/** Every language but English, which is in the source. */
export function languageTags() {
  const names = FOLDERS.filter(fs.existsSync).flatMap((folder) => fs.readdirSync(folder));
  const tags = names.filter((name) => name.endsWith('.json')).map((name) => name.slice(0, -5));
  return [...new Set(tags)].sort();
}

/** Each of a language's files, with its messages. */
export function catalogueFiles(tag) {
  return FOLDERS.map((folder) => `${folder}/${tag}.json`)
    .filter(fs.existsSync)
    .map((file) => [file, JSON.parse(fs.readFileSync(file, 'utf8'))]);
}

export function catalogueOf(tag) {
  return Object.assign({}, ...catalogueFiles(tag).map(([, messages]) => messages));
}

/** As `Translation` in src/ui/languages.ts has it. */
export function describeLanguage(tag) {
  const [base] = tag.split('-');
  // The region is named only where it tells two apart.
  const isAlone =
    ['en', ...languageTags()].filter((other) => other.split('-')[0] === base).length === 1;
  const [first, ...rest] = new Intl.DisplayNames(tag, { type: 'language' }).of(
    isAlone ? base : tag,
  );
  const hash = createHash('sha256').update(JSON.stringify(catalogueOf(tag)));
  const name = first.toLocaleUpperCase(tag) + rest.join('');
  return { tag, name, version: hash.digest('hex').slice(0, 8) };
}

/** A bundler plug-in, which lists the languages as `virtual:languages`. */
export const languageList = {
  name: 'language-list',
  resolveId: { filter: { id: /^virtual:languages$/ }, handler: () => `\0${LIST}` },
  load: {
    filter: { id: /virtual:languages$/ },
    handler: () => `export default ${JSON.stringify(languageTags().map(describeLanguage))};`,
  },
};

/** A bundler plug-in, which writes each catalogue as `languages/TAG.json`. */
export const catalogues = {
  name: 'catalogues',
  generateBundle() {
    for (const tag of languageTags()) {
      const source = JSON.stringify(catalogueOf(tag));
      this.emitFile({ type: 'asset', fileName: `languages/${tag}.json`, source });
    }
  },
};
