import type { Command } from 'commander';
import { english, orList } from '../../engine/messages.ts';
import { parseValue } from '../../engine/options.ts';
import { plainLine } from '../../engine/text.ts';
import { dataFolder } from '../../platform/node/files.ts';
import { folderStore, storeFile } from '../../platform/node/folder-store.ts';
import { GameStorage } from '../../storage/game-storage.ts';
import { describeRecord } from '../../storage/record-text.ts';
import { type Category, categorise, type GameRecord, markWord } from '../../storage/records.ts';
import { describeTime } from '../../storage/time-text.ts';
import { categoryTitle } from '../../ui/category-title.ts';
import { choiceField, wholeNumber } from '../../ui/flags.ts';
import { t, translate } from '../../ui/language.ts';
import { bestByScore, type Games } from '../../ui/manifest.ts';
import { textWidth, widest } from '../../ui/text-width.ts';
import { addExamples } from './examples.ts';

const EXAMPLES = {
  'scores mines --last 10': 'Your ten latest games of each kind',
  'scores --json': 'Every record, for a script',
};

type ReplayOf = (record: GameRecord) => string | undefined;

function recordText(record: GameRecord, games: Games): string {
  const result = describeRecord(record, games.find(record.game)?.card.awards);
  return `${translate(describeTime(record.at))}  ${translate(result)}`;
}

async function categoryLines(
  category: Category,
  last: number,
  games: Games,
  replayOf: ReplayOf,
): Promise<string[]> {
  const { played, wins, streak, longestStreak, best, history } = category;
  const labels = [t('records.best', 'Best'), t('records.latest', 'Latest')];
  const column = widest(labels) + 2;
  const row = (label: string, text: string): string =>
    `  ${label}${' '.repeat(column - textWidth(label))}${text}`;
  const rows = (label: string, record: GameRecord): string[] => {
    const replay = replayOf(record);
    return [row(label, recordText(record, games)), ...(replay ? [row('', replay)] : [])];
  };
  const tally = t(
    'records.tally',
    'Won {wins} of {played}. Streak {streak}, longest {longestStreak}.',
    { wins, played, streak, longestStreak },
  );
  return [
    translate(await categoryTitle(games, history[0])),
    `  ${tally}`,
    ...(best ? rows(labels[0], best) : []),
    ...history.slice(0, last).flatMap((record, index) => rows(index ? '' : labels[1], record)),
    '',
  ];
}

/** `--json` keeps the English and the version of the first format. The ids stand beside them. */
function releasedRecord(record: GameRecord, games: Games): object {
  const { game, marks, award } = record;
  const awardName = award && english(games.find(game)?.card.awards?.[award] ?? award);
  return {
    ...record,
    version: 1,
    seed: undefined,
    marks: marks.map(markWord),
    markIds: marks,
    award: awardName,
    awardId: award,
  };
}

async function printScores(
  games: Games,
  game: string | undefined,
  flags: { json?: true; last: number },
): Promise<void> {
  const root = dataFolder();
  const storage = new GameStorage(folderStore(root));
  const { records, unreadable } = await storage.records(game);
  const kept = await storage.replayIds();
  const replayOf: ReplayOf = ({ id }) =>
    kept.has(id) ? storeFile(root, 'replays', id) : undefined;
  const categories = categorise(records, bestByScore(games));
  if (unreadable.length > 0) {
    const example = storeFile(root, 'records', unreadable[0]);
    const problem = t(
      'records.unreadableFile',
      '{count, plural, one {# record} other {# records}} cannot be read, such as {example}',
      { count: unreadable.length, example },
    );
    console.error(`tickcade: ${problem}`);
  }
  if (flags.json) {
    const linked = (record: GameRecord): object => ({
      ...releasedRecord(record, games),
      replay: replayOf(record),
    });
    const all = categories.map((c) => ({
      ...c,
      best: c.best && linked(c.best),
      history: c.history.map(linked),
    }));
    console.log(JSON.stringify({ categories: all }));
  } else if (categories.length === 0) {
    console.log(t('records.noneYet', 'No finished games yet. Play one with "tickcade".'));
  } else {
    const lines = await Promise.all(
      categories.map((category) => categoryLines(category, flags.last, games, replayOf)),
    );
    console.log(lines.flat().map(plainLine).join('\n'));
    console.log(t('records.watchOne', 'Watch one with "tickcade replay FILE".'));
  }
}

export function addScoresCommand(program: Command, games: Games): void {
  const { ids } = games;
  const game = choiceField('game', `Only this one: ${english(orList(ids))}`, ids);
  const command = program
    .command('scores')
    .description('Bests, streaks and history, each with its replay')
    .argument('[game]', english(game.help), (text) => parseValue(game, text))
    .option('--last <n>', 'Games to list in each category', wholeNumber('--last', 0, 1e6), 3)
    .option('--json', 'Print everything as JSON')
    .action((id, flags) => printScores(games, id, flags));
  addExamples(command, EXAMPLES);
}
