import { naming } from '../../engine/errors.ts';
import { MOST_REPLAY_BYTES, parseReplay } from '../../engine/replay.ts';
import { decodeText, plural } from '../../engine/text.ts';
import { gameOf, timeOf } from '../../storage/ids.ts';
import {
  type Category,
  categorise,
  describeResult,
  describeTime,
  type GameRecord,
} from '../../storage/records.ts';
import type { StatusItem } from '../presenter.ts';
import { type ButtonItem, button, type FileItem, type Page } from '../shell/menu.ts';
import type { Shell } from '../shell/shell.ts';
import { backButton } from './parts.ts';
import { reportsPage } from './reports.ts';

const GAMES_A_PAGE = 50;

function openReplayItem({ launcher }: Shell): FileItem {
  const help = 'A replay from either screen, or from the arena';
  return {
    kind: 'file',
    field: {
      kind: 'file',
      key: 'replay',
      label: 'Open a replay',
      help,
      maxBytes: MOST_REPLAY_BYTES,
    },
    name: undefined,
    load: (name, bytes) => naming(name, () => launcher.watch(parseReplay(decodeText(bytes)))),
  };
}

function statistics({ played, wins, streak, longestStreak }: Category): StatusItem[] {
  return [
    { label: 'Won', value: `${wins} of ${played}` },
    { label: 'Winning streak', value: `${streak} now, ${longestStreak} at best` },
  ];
}

function categoryPage(shell: Shell, category: Category, replays: ReadonlySet<string>): Page {
  const { best, history } = category;
  let listed = GAMES_A_PAGE;
  const row = (label: string, record: GameRecord): ButtonItem => {
    const marks = record.marks.length > 0 ? `Sets no record: ${record.marks.join(', ')}. ` : '';
    const isKept = replays.has(record.id);
    return button(label, () => shell.go(`replay/${record.id}`), {
      detail: `${marks && '* '}${describeResult(record)}`,
      help: marks + (isKept ? 'Watch the replay' : 'Its replay has made way for newer ones'),
      disabled: !isKept,
    });
  };
  const more = button('Older games', () => {
    listed += GAMES_A_PAGE;
  });
  return () => ({
    layout: 'page',
    title: `${shell.titleOf(category.game)}: ${category.name}`,
    facts: statistics(category),
    items: [
      ...(best ? [row('Best', best)] : []),
      ...history.slice(0, listed).map((record) => row(describeTime(record.at), record)),
      ...(history.length > listed ? [more] : []),
      backButton(shell),
    ],
  });
}

function unfinishedPage(shell: Shell): Page {
  const row = (id: string): ButtonItem =>
    button(shell.titleOf(gameOf(id)), () => shell.launcher.resume(id), {
      detail: describeTime(timeOf(id)),
      help: 'Carry on with this game',
    });
  return () => ({
    layout: 'page',
    title: 'Unfinished games',
    items: [...shell.storage.saves.map(row), backButton(shell)],
  });
}

/** Of one game, or of them all. */
export async function recordsPage(shell: Shell, game?: string): Promise<Page> {
  const { storage } = shell;
  const [{ records, unreadable }, replays, reportIds] = await Promise.all([
    storage.records(game),
    storage.replayIds(),
    storage.reportIds(game),
  ]);
  const rows = categorise(records).map((category) => {
    const open = (): void => shell.open(categoryPage(shell, category, replays));
    return button(`${shell.titleOf(category.game)}: ${category.name}`, open, {
      detail: category.best ? describeResult(category.best) : 'No record yet',
      help: `${category.name}: ${plural(category.history.length, 'game')}`,
    });
  });
  const reports = button('Reports', () => shell.open(reportsPage(shell, reportIds)), {
    detail: String(reportIds.length),
    help: 'Of the rooms that you hosted',
  });
  const unfinished = button('Unfinished games', () => shell.open(unfinishedPage(shell)), {
    detail: String(storage.saves.length),
  });
  return () => ({
    layout: 'page',
    title: game ? `${shell.titleOf(game)} records` : 'Records',
    facts: [{ label: 'Games finished', value: String(records.length) }],
    problem:
      unreadable.length > 0 ? `${plural(unreadable.length, 'record')} cannot be read.` : undefined,
    items: [
      ...rows,
      ...(reportIds.length > 0 ? [reports] : []),
      ...(storage.saves.length > 0 ? [unfinished] : []),
      openReplayItem(shell),
      backButton(shell),
    ],
  });
}
