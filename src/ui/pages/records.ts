// Records: the finished games by category, the unfinished ones, and the way to their replays.

import { naming } from '../../engine/errors.ts';
import { MOST_REPLAY_BYTES, parseReplay } from '../../engine/replay.ts';
import { decodeText } from '../../engine/text.ts';
import {
  type Category,
  categorise,
  describeResult,
  describeTime,
  type GameRecord,
} from '../../storage/records.ts';
import { t } from '../language.ts';
import type { StatusItem } from '../presenter.ts';
import type { Services } from '../shell/services.ts';
import { type ButtonItem, backButton, button, type FileItem, type Page } from '../widgets/menu.ts';
import { storedRow } from './parts.ts';
import { reportsPage } from './reports.ts';

type RecordServices = Services<'games' | 'launcher' | 'storage'>;

const GAMES_A_PAGE = 50;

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

function statistics({ played, wins, streak, longestStreak }: Category): StatusItem[] {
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
  ];
}

function categoryPage(
  services: RecordServices,
  category: Category,
  replays: ReadonlySet<string>,
): Page {
  const { best, history } = category;
  let listed = GAMES_A_PAGE;
  const row = (label: string, record: GameRecord): ButtonItem => {
    const marks = record.marks.length > 0 ? `Sets no record: ${record.marks.join(', ')}. ` : '';
    const isKept = replays.has(record.id);
    return button(label, () => services.nav.go(`replay/${record.id}`), {
      detail: `${marks && '* '}${describeResult(record)}`,
      help:
        marks +
        (isKept
          ? t('replay.watch', 'Watch the replay')
          : t('records.replayGone', 'Its replay has made way for newer ones')),
      disabled: !isKept,
    });
  };
  const more = button(t('records.older', 'Older games'), () => {
    listed += GAMES_A_PAGE;
  });
  return () => ({
    layout: 'page',
    title: `${services.games.titleOf(category.game)}: ${category.name}`,
    facts: statistics(category),
    items: [
      ...(best ? [row(t('records.best', 'Best'), best)] : []),
      ...history.slice(0, listed).map((record) => row(describeTime(record.at), record)),
      ...(history.length > listed ? [more] : []),
      backButton(services.nav),
    ],
  });
}

function unfinishedPage(services: RecordServices): Page {
  const row = (id: string): ButtonItem =>
    storedRow(
      services.games,
      id,
      () => services.launcher.resume(id),
      t('records.carryOn', 'Carry on with this game'),
    );
  return () => ({
    layout: 'page',
    title: t('records.unfinished', 'Unfinished games'),
    items: [...services.storage.saves.map(row), backButton(services.nav)],
  });
}

/** Of one game, or of them all. */
export async function recordsPage(services: RecordServices, game?: string): Promise<Page> {
  const { storage } = services;
  const [{ records, unreadable }, replays, reportIds] = await Promise.all([
    storage.records(game),
    storage.replayIds(),
    storage.reportIds(game),
  ]);
  const rows = categorise(records).map((category) => {
    const open = (): void => services.nav.open(categoryPage(services, category, replays));
    return button(`${services.games.titleOf(category.game)}: ${category.name}`, open, {
      detail: category.best ? describeResult(category.best) : t('records.none', 'No record yet'),
      help: t('records.games', '{name}: {count, plural, one {# game} other {# games}}', {
        name: category.name,
        count: category.history.length,
      }),
    });
  });
  const reports = button(
    t('report.list', 'Reports'),
    () => services.nav.open(reportsPage(services, reportIds)),
    {
      detail: String(reportIds.length),
      help: t('report.listHelp', 'Of the rooms that you hosted'),
    },
  );
  const unfinished = button(
    t('records.unfinished', 'Unfinished games'),
    () => services.nav.open(unfinishedPage(services)),
    {
      detail: String(storage.saves.length),
    },
  );
  return () => ({
    layout: 'page',
    title: game
      ? t('records.ofGame', '{game} records', { game: services.games.titleOf(game) })
      : t('menu.records', 'Records'),
    facts: [{ label: t('records.finished', 'Games finished'), value: String(records.length) }],
    problem:
      unreadable.length > 0
        ? t(
            'records.unreadable',
            '{count, plural, one {# record} other {# records}} cannot be read.',
            { count: unreadable.length },
          )
        : undefined,
    items: [
      ...rows,
      ...(reportIds.length > 0 ? [reports] : []),
      ...(storage.saves.length > 0 ? [unfinished] : []),
      openReplayItem(services),
      backButton(services.nav),
    ],
  });
}
