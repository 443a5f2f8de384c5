// The figures of a game in words: the header while it is played, and the results once it is over.
import { minutesAndSeconds } from '../../../engine/text.ts';
import type { RoomMember } from '../../../runtime/drivers/driver.ts';
import { t } from '../../../ui/language.ts';
import type { StatusItem, Summary } from '../../../ui/presenter.ts';
import { hasCleared } from '../rules/play.ts';
import { PLAYER_NAME } from '../rules/room.ts';
import type { View } from '../rules/types.ts';
import { GHOST_COLOURS } from './scene.ts';

export function coinsLeftText(coins: number): string {
  return t('appman.coinsLeft', '{coins, plural, one {# coin} other {# coins}} left', { coins });
}

function timeItem(ms: number): StatusItem {
  return { label: t('appman.status.time', 'Time'), value: minutesAndSeconds(ms / 1000) };
}

export function statusOf(view: View, ms: number): StatusItem[] {
  const { mode, coins, coinsLeft, score, level, lives } = view;
  if (mode === 'classic') {
    const value = `${coins}/${coins + coinsLeft}`;
    return [{ label: t('appman.status.coins', 'Coins'), value, colour: 'accent' }, timeItem(ms)];
  }
  const colour = lives > 1 ? undefined : 'bad';
  return [
    { label: t('appman.status.score', 'Score'), value: String(score), colour: 'accent' },
    { label: t('appman.status.level', 'Level'), value: String(level) },
    { label: t('appman.status.lives', 'Lives'), value: String(lives), colour },
  ];
}

export function winnerItem(): StatusItem {
  return { label: t('appman.status.winner', 'Winner'), value: PLAYER_NAME, colour: 'good' };
}

function playerResult({ mode, coins, score, level }: View): string {
  return mode === 'classic'
    ? t('appman.result.coins', '{coins, plural, one {# coin} other {# coins}}', { coins })
    : t('appman.result.points', '{score, plural, one {# point} other {# points}}, level {level}', {
        score,
        level,
      });
}

/** App-Man wins by clearing a maze, and the ghosts win together by stopping him. */
export function versusSummary(view: View, members: readonly RoomMember[]): Summary {
  const who = (seat: number, role: string): string => {
    if (seat === view.seat) return t('appman.result.you', '{role} (you)', { role });
    const name = members.find((other) => other.seat === seat)?.name;
    return name ? t('appman.result.player', '{role} ({name})', { role, name }) : role;
  };
  const cleared = hasCleared(view);
  const ghosts = view.ghosts.map(({ name, catches: n }, index) => ({
    label: who(index + 1, name),
    value: t('appman.result.catches', '{n, plural, one {# catch} other {# catches}}', { n }),
    colour: GHOST_COLOURS[index],
  }));
  return {
    won: view.seat !== null && cleared === (view.seat === 0),
    headline: cleared
      ? t('appman.result.playerWins', 'App-Man wins')
      : t('appman.result.ghostsWin', 'The ghosts win'),
    facts: [{ label: who(0, PLAYER_NAME), value: playerResult(view), colour: 'accent' }, ...ghosts],
  };
}

function soloHeadline({ mode, caughtBy: name, level }: View): string {
  if (!name) return t('appman.result.cleared', 'Maze cleared!');
  if (mode === 'classic') return t('appman.result.caught', 'Caught by {name}', { name });
  return t('appman.result.caughtOnLevel', 'Caught by {name} on level {level}', { name, level });
}

export function soloSummary(view: View, ms: number): Summary {
  const [points] = statusOf(view, ms);
  return { won: hasCleared(view), headline: soloHeadline(view), facts: [points, timeItem(ms)] };
}
