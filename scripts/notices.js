// Bundling copies other people's code, and their licences ask that their notices go with it.
import fs from 'node:fs';
import path from 'node:path';

const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

function packageFolder(file) {
  return /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file.replaceAll('\\', '/'))?.[0];
}

/** For a package that names its licence, and comes without the text. */
function creditOf({ author, repository, license }) {
  const source = [author?.name ?? author, repository?.url ?? repository].filter(Boolean);
  return [...source, `The terms are at https://spdx.org/licenses/${license}.html`].join('\n');
}

function noticeOf(folder) {
  const manifest = JSON.parse(fs.readFileSync(path.join(folder, 'package.json')));
  const { name, version, license } = manifest;
  const files = fs.readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  const texts = files.map((file) => fs.readFileSync(path.join(folder, file), 'utf8').trim());
  if (texts.length === 0 && !license) throw new Error(`${name} is bundled, and states no licence.`);
  const notice = texts.length > 0 ? texts : [creditOf(manifest)];
  return [`${name} ${version} (${license})`, ...notice].join('\n\n');
}

/** Writes the notices of every package that one of `bundledFiles` belongs to. */
export function writeNotices(folder, bundledFiles) {
  const packages = new Set(bundledFiles.map(packageFolder).filter(Boolean));
  const notices = new Set([...packages].map(noticeOf).sort());
  const text = ['Tickcade includes these packages.', ...notices].join(`\n\n${'-'.repeat(72)}\n\n`);
  fs.writeFileSync(path.join(folder, 'THIRD-PARTY-NOTICES.txt'), `${text}\n`);
}
