// The list of unfinished games, each with its kind and how far it has come.
import { HOUSE } from '../../engine/game.ts';
import { msg, type Text } from '../../engine/messages.ts';
import { minutesAndSeconds } from '../../engine/text.ts';
import type { Save } from '../../storage/game-storage.ts';
import { gameOf, timeOf } from '../../storage/ids.ts';
import { describeTime } from '../../storage/time-text.ts';
import { categoryTitle } from '../category-title.ts';
import { t, translate } from '../language.ts';
import type { Games } from '../manifest.ts';
import { namesOf } from '../shell/loaded-game.ts';
import type { Services } from '../shell/services.ts';
import { type ButtonItem, backButton, button, type Page } from '../widgets/menu.ts';
import { GAME_MISSING } from './parts.ts';

type UnfinishedServices = Services<'games' | 'launcher' | 'storage'>;

function titleOf(games: Games, { replay, progress, attachments }: Save): Promise<Text> {
  const options = { ...replay.options, ...namesOf(attachments) };
  return categoryTitle(games, { game: replay.game, options, daily: progress.daily });
}

function progressOf({ replay, progress }: Save, date: Text): Text {
  const moves = replay.actions.filter(([, , seat]) => seat !== HOUSE).length;
  return msg(
    'records.progress',
    '{moves, plural, one {# move} other {# moves}} in {time}, {date}',
    {
      moves,
      time: minutesAndSeconds(progress.elapsed / 1000),
      date,
    },
  );
}

/** A save that cannot be read is listed too, and says why when it is chosen. */
async function saveRow(
  { games, launcher, storage }: UnfinishedServices,
  id: string,
): Promise<ButtonItem> {
  const save = await storage.peek(id).catch(() => undefined);
  const title = save ? await titleOf(games.registry, save) : games.titleOf(gameOf(id));
  const date = describeTime(timeOf(id));
  const disabled = !games.has(gameOf(id));
  return button(translate(title), () => launcher.resume(id), {
    detail: translate(save ? progressOf(save, date) : date),
    disabled,
    help: translate(
      disabled ? GAME_MISSING : msg('records.carryOn', 'Carry on with {title}', { title }),
    ),
  });
}

export async function unfinishedPage(
  services: UnfinishedServices,
  ids: readonly string[],
): Promise<Page> {
  const rows = await Promise.all(ids.map((id) => saveRow(services, id)));
  return () => ({
    layout: 'page',
    title: t('records.unfinished', 'Unfinished games'),
    items: [...rows, backButton(services.nav)],
  });
}
