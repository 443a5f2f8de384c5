// Records: the finished games by category, the unfinished ones, and the way to their replays.

import { naming } from '../../engine/errors.ts';
import { msg, type Text } from '../../engine/messages.ts';
import { MOST_REPLAY_BYTES, parseReplay } from '../../engine/replay.ts';
import { decodeText } from '../../engine/text.ts';
import { newestFirst } from '../../storage/ids.ts';
import { describeRecord } from '../../storage/record-text.ts';
import type { Category, GameRecord } from '../../storage/records.ts';
import { describeTime } from '../../storage/time-text.ts';
import { categoryTitle } from '../category-title.ts';
import { t, translate } from '../language.ts';
import type { StatusItem } from '../presenter.ts';
import type { GameLoader } from '../shell/game-loader.ts';
import type { Services } from '../shell/services.ts';
import { type ButtonItem, backButton, button, type FileItem, type Page } from '../widgets/menu.ts';
import { withBackup } from './backup/offer.ts';
import { GAME_MISSING } from './parts.ts';
import { reportsPage } from './reports.ts';
import { statisticsRows } from './statistics.ts';
import { unfinishedPage } from './unfinished.ts';
import { openWhenReady } from './waiting.ts';

type RecordServices = Services<'games' | 'launcher' | 'platform' | 'settings' | 'storage'>;

const GAMES_A_PAGE = 50;
const REPLAY_GONE = msg('records.replayGone', 'Its replay was deleted to make space');

function openReplayItem({ launcher }: RecordServices): FileItem {
  const help = t('records.openHelp', 'A replay from either screen, or from the arena');
  return {
    kind: 'file',
    field: {
      kind: 'file',
      key: 'replay',
      label: t('records.open', 'Open a replay'),
      help,
      maxBytes: MOST_REPLAY_BYTES,
    },
    name: undefined,
    load: (name, bytes) => naming(name, () => launcher.watch(parseReplay(decodeText(bytes)))),
  };
}

function statistics({ played, wins, streak, longestStreak, history }: Category): StatusItem[] {
  const count = history.length - played;
  const uncounted = {
    label: t('records.uncounted', 'Not counted'),
    value: t('records.uncountedGames', '{count}, for the reason in brackets', { count }),
  };
  return [
    {
      label: t('records.wins', 'Won'),
      value: t('records.winsOf', '{wins} of {played}', { wins, played }),
    },
    {
      label: t('records.streak', 'Winning streak'),
      value: t('records.streaks', '{streak} now, {longestStreak} at best', {
        streak,
        longestStreak,
      }),
    },
    ...(count > 0 ? [uncounted] : []),
  ];
}

/** A category, with what it takes to show it. */
interface NamedCategory extends Category {
  title: Text;
  replays: ReadonlySet<string>;
}

function resultOf(games: GameLoader, record: GameRecord): string {
  return translate(describeRecord(record, games.registry.find(record.game)?.card.awards));
}

function categoryPage({ nav, games }: RecordServices, category: NamedCategory): Page {
  const { best, history, replays } = category;
  let listed = GAMES_A_PAGE;
  const row = (label: string, record: GameRecord): ButtonItem => {
    const gone = replays.has(record.id) ? undefined : REPLAY_GONE;
    const obstacle = games.has(record.game) ? gone : GAME_MISSING;
    return button(label, () => nav.go(`replay/${record.id}`), {
      detail: resultOf(games, record),
      help: translate(obstacle ?? msg('replay.watch', 'Watch the replay')),
      disabled: obstacle !== undefined,
    });
  };
  const showMore = (): void => {
    listed += GAMES_A_PAGE;
  };
  return () => ({
    layout: 'page',
    title: translate(category.title),
    facts: statistics(category),
    items: [
      ...(best ? [row(t('records.best', 'Best'), best)] : []),
      ...history.slice(0, listed).map((record) => row(translate(describeTime(record.at)), record)),
      ...(history.length > listed ? [button(t('records.older', 'Older games'), showMore)] : []),
      backButton(nav),
    ],
  });
}

function categoryRow(services: RecordServices, category: NamedCategory): ButtonItem {
  const { nav, games } = services;
  const { best, title: name, history } = category;
  const values = { name, count: history.length };
  return button(translate(name), () => nav.open(categoryPage(services, category)), {
    detail: best ? resultOf(games, best) : t('records.none', 'No record yet'),
    help: t('records.games', '{name}: {count, plural, one {# game} other {# games}}', values),
  });
}

/** Of one game, or of them all. */
export async function recordsPage(services: RecordServices, game?: string): Promise<Page> {
  const { nav, games, storage } = services;
  const [{ records, unreadable }, replays, reportIds] = await Promise.all([
    storage.records(game),
    storage.replayIds(),
    storage.reportIds(game),
  ]);
  const categories = await Promise.all(
    storage.categorise(records).map(async (each) => ({
      ...each,
      replays,
      title: await categoryTitle(games.registry, each.history[0]),
    })),
  );
  const saves = newestFirst(storage.saves, game);
  const count = unreadable.length;
  const problem = msg(
    'records.unreadable',
    '{count, plural, one {# record} other {# records}} cannot be read.',
    { count },
  );
  const listRow = (
    label: string,
    { length }: string[],
    open: ButtonItem['run'],
    help?: string,
  ): ButtonItem[] => (length > 0 ? [button(label, open, { detail: String(length), help })] : []);
  const page: Page = () => ({
    layout: 'page',
    title: game
      ? t('records.ofGame', '{game} records', { game: games.titleOf(game) })
      : t('menu.records', 'Records'),
    facts: [{ label: t('records.finished', 'Games finished'), value: String(records.length) }],
    problem: count > 0 ? problem : undefined,
    items: [
      ...categories.map((category) => categoryRow(services, category)),
      ...statisticsRows(services, categories, game),
      ...listRow(
        t('report.list', 'Reports'),
        reportIds,
        () => openWhenReady(nav, reportsPage(services, reportIds)),
        t('report.listHelp', 'Of the rooms that you hosted'),
      ),
      ...listRow(t('records.unfinished', 'Unfinished games'), saves, () =>
        openWhenReady(nav, unfinishedPage(services, saves)),
      ),
      openReplayItem(services),
      backButton(nav),
    ],
  });
  return reportIds.length > 0 ? withBackup(services, page) : page;
}
