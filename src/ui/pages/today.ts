// What the home page says about the player: today's daily games, and the games to continue.
import { streakOf, today } from '../../storage/daily.ts';
import { gameOf } from '../../storage/ids.ts';
import type { GameRecord } from '../../storage/records.ts';
import { t } from '../language.ts';
import type { Services } from '../shell/services.ts';
import { type ButtonItem, button } from '../widgets/menu.ts';
import { continueButtons } from './parts.ts';

const MOST_TO_CONTINUE = 3;

/** The latest unfinished game of each of the games last played. */
export function unfinishedButtons(
  services: Services<'games' | 'launcher' | 'storage'>,
): ButtonItem[] {
  const games = services.storage.saves.map(gameOf).filter((game) => services.games.has(game));
  const others = [...new Set(games)]
    .slice(1, MOST_TO_CONTINUE)
    .flatMap((game) => continueButtons(services, game))
    .map((item) => ({ ...item, key: undefined, primary: false }));
  return [...continueButtons(services), ...others].map((item) => ({ ...item, resumes: true }));
}

function dailyHelp(finished: GameRecord | undefined): string {
  return finished
    ? t('home.dailyAgain', 'Only your first finish counts. There is a new game tomorrow')
    : t('game.dailyHelp', 'The same for everyone today. Your first finish counts');
}

export function dailyButtons(
  { nav, games }: Services<'games'>,
  dailies: readonly GameRecord[],
): ButtonItem[] {
  const ofToday = dailies.filter(({ daily }) => daily === today());
  return games.registry.manifests.map(({ id, card }) => {
    const finished = ofToday.find(({ game }) => game === id);
    const ending = finished?.won ? 'won' : 'played';
    const state = finished ? ending : 'open';
    const label = t(
      'home.daily',
      '{state, select, won {Daily {game}: won} played {Daily {game}: played} other {Daily {game}}}',
      { state, game: card.title },
    );
    const short = t('home.dailyShort', '{state, select, won {Won} played {Played} other {Daily}}', {
      state,
    });
    return button(label, () => nav.go(`${id}/daily`), {
      daily: { card, short, isDone: finished !== undefined },
      help: dailyHelp(finished),
    });
  });
}

export function streakText(dailies: readonly GameRecord[]): string {
  return t(
    'home.streak',
    '{days, plural, =0 {Finish a daily game to start a streak} one {Daily streak: # day} other {Daily streak: # days}}',
    { days: streakOf(dailies) },
  );
}
