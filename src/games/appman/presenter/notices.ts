// The line of text under the maze. It differs for App-Man, for a ghost's player and under X-ray.
import { msg } from '../../../engine/messages.ts';
import { t } from '../../../ui/language.ts';
import type { Notice } from '../../../ui/presenter.ts';
import { TICKS_PER_SECOND } from '../rules/movement.ts';
import type { GhostView, View } from '../rules/types.ts';
import { ownGhost } from './ghosts.ts';

const FEW_COINS = 5;

/** By kind. */
const BONUS_NAMES = [
  msg('appman.bonus.like', 'Like'),
  msg('appman.bonus.mail', 'Mail'),
  msg('appman.bonus.tune', 'Tune'),
  msg('appman.bonus.disk', 'Disk'),
  msg('appman.bonus.spark', 'Spark'),
  msg('appman.bonus.star', 'Star'),
  msg('appman.bonus.gem', 'Gem'),
  msg('appman.bonus.crown', 'Crown'),
];

const plain = (text: string): Notice => ({ text });
const good = (text: string): Notice => ({ text, colour: 'good' });
const bad = (text: string): Notice => ({ text, colour: 'bad' });
const accent = (text: string): Notice => ({ text, colour: 'accent' });

function ghostNotice({ name, mode, frightened, steered }: GhostView, view: View): Notice {
  const { caughtBy, coinsLeft } = view;
  if (caughtBy === name) return good(t('appman.ghost.youCaught', 'You caught App-Man!'));
  if (caughtBy) return good(t('appman.ghost.caught', '{name} caught App-Man!', { name: caughtBy }));
  if (coinsLeft === 0) return bad(t('appman.ghost.cleared', 'App-Man has cleared the maze.'));
  if (mode === 'eaten') return bad(t('appman.ghost.eaten', 'Eaten! You are on your way home.'));
  if (frightened) return bad(t('appman.ghost.frightened', 'Keep away from App-Man!'));
  if (mode === 'house') {
    return plain(t('appman.ghost.wait', 'You are {name}. Wait for the door to open.', { name }));
  }
  return steered
    ? plain(t('appman.ghost.steered', 'You are {name}. Turn early: you cannot go back.', { name }))
    : accent(t('appman.ghost.takeOver', 'You are {name}. Steer to take over.', { name }));
}

function playerNotice(view: View): Notice | undefined {
  const { phase, player, frightTicksLeft, bonus, coinsLeft: coins } = view;
  if (phase === 'ready') {
    return plain(t('appman.notice.ready', 'Get ready, and choose your first move.'));
  }
  if (!player.heading) return accent(t('appman.notice.move', 'The ghosts are coming. Move!'));
  if (frightTicksLeft > 0) {
    return good(t('appman.notice.fright', 'The ghosts are frightened. Eat them!'));
  }
  if (bonus) {
    const values = { item: BONUS_NAMES[bonus.kind], points: bonus.points };
    return plain(
      t(
        'appman.notice.bonus',
        '{item} bonus: {points, plural, one {# point} other {# points}}.',
        values,
      ),
    );
  }
  if (coins > FEW_COINS) return undefined;
  return plain(
    t('appman.notice.fewCoins', '{coins, plural, one {# coin} other {# coins}} to go.', { coins }),
  );
}

export function noticeOf(view: View): Notice | undefined {
  const { phase, caughtBy: name, level, seat } = view;
  const ghost = ownGhost(view);
  if (ghost) return ghostNotice(ghost, view);
  if (phase === 'won') return good(t('appman.notice.won', 'Every coin is collected!'));
  if (phase === 'cleared') {
    return good(t('appman.notice.cleared', 'Level {level} cleared!', { level }));
  }
  if (name && seat === 0) return bad(t('appman.notice.caughtYou', '{name} caught you.', { name }));
  if (name) return bad(t('appman.notice.caught', '{name} caught App-Man.', { name }));
  if (seat === null) return undefined;
  if (seat === 0) return playerNotice(view);
  return plain(
    t('appman.notice.noGhost', 'This maze has no ghost for your seat, so you are watching.'),
  );
}

/** In versus the first maze decides, though an arcade game goes on. */
export function victoryNotice({ mode, level, coinsLeft, seat }: View): Notice | undefined {
  if (level > 1 || coinsLeft > 0) return undefined;
  const text =
    mode === 'arcade'
      ? t('appman.notice.winsAndGoesOn', 'App-Man has won! Play goes on for points.')
      : t('appman.notice.wins', 'App-Man has won!');
  return seat ? bad(text) : good(text);
}

export function readyNotice(): Notice {
  return accent(t('appman.notice.resuming', 'Get ready. Steer to play on at once.'));
}

export function rewindingNotice(): Notice {
  return accent(t('appman.notice.rewinding', 'Rewinding. Steer to play on.'));
}

export function xRayText({ mode, wave, waveTicksLeft, frightTicksLeft }: View): string {
  if (mode === 'classic') {
    return t(
      'appman.xRay.classic',
      'Every ghost aims at App-Man. A route ends at a random choice.',
    );
  }
  const ticks = frightTicksLeft || waveTicksLeft;
  if (ticks === null) {
    return t('appman.xRay.lastWave', 'The ghosts now only chase. Letters mark targets.');
  }
  const seconds = Math.ceil(ticks / TICKS_PER_SECOND);
  if (frightTicksLeft > 0) {
    return t('appman.xRay.fright', 'Fright for {seconds} s: turns are random.', { seconds });
  }
  return wave === 'scatter'
    ? t('appman.xRay.scatter', 'The ghosts scatter for {seconds} s. Letters mark targets.', {
        seconds,
      })
    : t('appman.xRay.chase', 'The ghosts chase for {seconds} s. Letters mark targets.', {
        seconds,
      });
}
