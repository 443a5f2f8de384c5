// Writes the site of `--out`: plain files with relative links, which need no server.

import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../../../engine/errors.ts';
import type { Game } from '../../../engine/game.ts';
import { msg } from '../../../engine/messages.ts';
import { fold } from '../../../engine/text.ts';
import { BUILT_IN_GAMES } from '../../../games/index.ts';
import { cannotWrite, readIfPresent, writeAtomically } from '../../../platform/node/files.ts';
import type { Card } from '../../../ui/card.ts';
import { currentLanguage } from '../../../ui/language.ts';
import type { Batch } from '../../arena/batch.ts';
import { gradesCsv, REPORT_FORMAT, type Report } from '../report.ts';
import type { Secret } from '../secret.ts';
import type { Scorecard } from '../standings.ts';
import { entryPage, gamePage } from './entry-pages.ts';
import { indexPage } from './index-page.ts';
import { gamePath, type Site, type SiteEntry } from './parts.ts';
import { ScoreScale } from './plots.ts';
import { siteStyle } from './style.ts';

const REPORT_FILE = 'standings.json';
const OWN_NAMES = [
  REPORT_FILE,
  'index.html',
  'grades.csv',
  'site.css',
  'entries',
  'games',
  'viewer',
];
/** The build puts it beside every chunk. */
const VIEWER = fileURLToPath(new URL('./viewer', import.meta.url));
const LONGEST_SLUG = 40;

interface Finished {
  game: Game;
  card: Card;
  batch: Batch;
  report: Report;
  scorecards: Scorecard[];
  secret: Secret;
}

function writingTo<T>(folder: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw cannotWrite(folder, error);
  }
}

function removeFolder(site: string, name: string): void {
  fs.rmSync(path.join(site, name), { recursive: true, force: true });
}

/** Before any entry runs. An earlier site's replays go now, since they may hold this run's seeds. */
export function prepareSite(folder: string): void {
  writingTo(folder, () => {
    fs.mkdirSync(folder, { recursive: true });
    fs.accessSync(folder, fs.constants.W_OK);
    const isOurs = readIfPresent(path.join(folder, REPORT_FILE))?.includes(`"${REPORT_FORMAT}"`);
    const name = OWN_NAMES.find((own) => fs.existsSync(path.join(folder, own)));
    if (name && !isOurs) {
      throw new InputError(
        msg(
          'tournament.outInUse',
          '{folder} holds {name}, which is not from a tournament. Choose another --out.',
          { folder, name },
        ),
      );
    }
    removeFolder(folder, 'games');
  });
}

/** Safe in any file system and address, and the same from run to run, so that links last. */
function slugOf(name: string): string {
  const words = fold(name).match(/[a-z\d]+/g) ?? [];
  const hash = createHash('sha256').update(name).digest('hex').slice(0, 8);
  return `${words.join('-').slice(0, LONGEST_SLUG) || 'entry'}-${hash}`;
}

function siteOf({ game, card, report, scorecards }: Finished): Site {
  const entries = report.standings.flatMap((row): SiteEntry[] => {
    const scores = scorecards.find(({ entry }) => entry.name === row.name);
    return scores ? [{ row, scores, slug: slugOf(row.name) }] : [];
  });
  const scale = new ScoreScale(scorecards.flatMap(({ games }) => games.map(({ score }) => score)));
  const hasViewer = BUILT_IN_GAMES.ids.includes(game.id) && fs.existsSync(VIEWER);
  return { card, report, entries, scale, hasViewer };
}

function* siteFiles(site: Site, { game, batch, secret }: Finished): Generator<[string, string]> {
  yield [REPORT_FILE, JSON.stringify(site.report)];
  yield ['grades.csv', gradesCsv(site.report)];
  yield ['site.css', siteStyle()];
  if (site.hasViewer)
    yield ['viewer/language.js', `self.siteLanguage = ${JSON.stringify(currentLanguage())};\n`];
  for (const entry of site.entries) {
    yield [`entries/${entry.slug}.html`, entryPage(site, entry)];
    for (const played of entry.scores.games) {
      if (!played.replay) continue;
      const seed = secret.seed(played.number);
      const setup = game.setup({ options: batch.options, files: batch.files, seed });
      const replay = { ...played.replay, seed, setup, bot: entry.row.name };
      yield [`${gamePath(entry, played)}.json`, JSON.stringify(replay)];
      if (site.hasViewer)
        yield [`${gamePath(entry, played)}.html`, gamePage(site, entry, played, replay)];
    }
  }
  yield ['index.html', indexPage(site)];
}

/** Returns the path of its first page. Throws `InputError`. */
export function publishSite(folder: string, finished: Finished): string {
  const site = siteOf(finished);
  writingTo(folder, () => {
    for (const name of ['entries', 'viewer']) removeFolder(folder, name);
    for (const [name, text] of siteFiles(site, finished))
      writeAtomically(path.join(folder, name), text);
    if (site.hasViewer) fs.cpSync(VIEWER, path.join(folder, 'viewer'), { recursive: true });
  });
  return path.resolve(folder, 'index.html');
}
