// The words around the maze: the status, the notes on ghosts, the line under it and the results.
import { minutesAndSeconds, plural } from '../../../engine/text.ts';
import type { RoomMember } from '../../../runtime/drivers/driver.ts';
import type { Notice, StatusItem, Summary } from '../../../ui/presenter.ts';
import { graphOf } from '../mazes/graph.ts';
import { TICKS_PER_SECOND } from '../rules/movement.ts';
import { hasCleared } from '../rules/play.ts';
import type { GhostView, View } from '../rules/types.ts';
import { GHOST_COLOURS, type SceneGhost } from './scene.ts';

const FEW_COINS = 5;
/** In classic, a ghost this near is marked as a danger. */
const DANGER_STEPS = 4;
const BONUS_NAMES = ['Like', 'Mail', 'Tune', 'Disk', 'Spark', 'Star', 'Gem', 'Crown'];
const TRAITS = ['chaser', 'ambusher', 'flanker', 'shy'];

export type GhostNote = Pick<SceneGhost, 'note' | 'urgent'>;

export function ownGhost({ seat, ghosts }: View): GhostView | undefined {
  return seat ? ghosts[seat - 1] : undefined;
}

function seconds(ticks: number): string {
  return `${Math.ceil(ticks / TICKS_PER_SECOND)} s`;
}

export function statusOf(view: View, ms: number): StatusItem[] {
  const { mode, coins, coinsLeft, score, level, lives } = view;
  if (mode === 'classic') {
    return [
      { label: 'Coins', value: `${coins}/${coins + coinsLeft}`, colour: 'accent' },
      { label: 'Time', value: minutesAndSeconds(ms / 1000) },
    ];
  }
  return [
    { label: 'Score', value: String(score), colour: 'accent' },
    { label: 'Level', value: String(level) },
    { label: 'Lives', value: String(lives), colour: lives > 1 ? undefined : 'bad' },
  ];
}

/** For a ghost that nobody steers. */
export function ghostNote(view: View, index: number): GhostNote {
  const ghost = view.ghosts[index];
  if (view.mode === 'arcade') {
    const urgent = ghost.hurry > 0;
    return { note: urgent ? '! hurries' : TRAITS[index], urgent };
  }
  const graph = graphOf(view.layout);
  const steps = graph.stepsTo(graph.tileAt(view.player))[graph.tileAt(ghost)];
  const urgent = steps <= DANGER_STEPS;
  return { note: `${urgent ? '! ' : ''}${steps} away`, urgent };
}

function ghostMessage({ name, mode, frightened, steered }: GhostView, view: View): Notice {
  if (view.caughtBy) {
    const catcher = view.caughtBy === name ? 'You' : view.caughtBy;
    return { text: `${catcher} caught App-Man!`, colour: 'good' };
  }
  if (view.coinsLeft === 0) return { text: 'App-Man has cleared the maze.', colour: 'bad' };
  if (mode === 'eaten') return { text: 'Eaten! You are on your way home.', colour: 'bad' };
  if (frightened) return { text: 'Keep away from App-Man!', colour: 'bad' };
  if (mode === 'house') return { text: `You are ${name}. Wait for the door to open.` };
  if (!steered) return { text: `You are ${name}. Steer to take over.`, colour: 'accent' };
  return { text: `You are ${name}. Turn early: you cannot go back.` };
}

function playingMessage(view: View): Notice | undefined {
  const { player, frightTicksLeft, bonus, coinsLeft } = view;
  if (!player.heading) return { text: 'The ghosts are coming. Move!', colour: 'accent' };
  if (frightTicksLeft > 0) return { text: 'The ghosts are frightened. Eat them!', colour: 'good' };
  if (bonus) return { text: `${BONUS_NAMES[bonus.kind]} bonus: ${bonus.points} points.` };
  return coinsLeft <= FEW_COINS ? { text: `${plural(coinsLeft, 'coin')} to go.` } : undefined;
}

export function messageOf(view: View): Notice | undefined {
  const { phase, caughtBy, level, seat } = view;
  const ghost = ownGhost(view);
  if (ghost) return ghostMessage(ghost, view);
  if (phase === 'won') return { text: 'Every coin is collected!', colour: 'good' };
  if (phase === 'cleared') return { text: `Level ${level} cleared!`, colour: 'good' };
  const victim = seat === 0 ? 'you' : 'App-Man';
  if (caughtBy) return { text: `${caughtBy} caught ${victim}.`, colour: 'bad' };
  if (seat === null) return undefined;
  if (seat > 0) return { text: 'This maze has no ghost for your seat, so you are watching.' };
  return phase === 'ready'
    ? { text: 'Get ready, and choose your first move.' }
    : playingMessage(view);
}

export function xRayMessage({ mode, wave, waveTicksLeft, frightTicksLeft }: View): Notice {
  if (mode === 'classic')
    return { text: 'Every ghost aims at App-Man. Routes end where luck decides.' };
  if (frightTicksLeft > 0) {
    return { text: `Fright for ${seconds(frightTicksLeft)}: turns are random.` };
  }
  const length = waveTicksLeft === null ? 'good' : seconds(waveTicksLeft);
  return { text: `The ghosts ${wave} for ${length}. Letters mark targets.` };
}

/** App-Man wins by clearing a maze, and the ghosts win together by stopping him. */
export function versusSummary(view: View, members: readonly RoomMember[]): Summary {
  const who = (seat: number, role: string): string => {
    const name = seat === view.seat ? 'you' : members.find((other) => other.seat === seat)?.name;
    return name ? `${role} (${name})` : role;
  };
  const cleared = hasCleared(view);
  const earned =
    view.mode === 'classic'
      ? plural(view.coins, 'coin')
      : `${view.score} points, level ${view.level}`;
  const catches = view.ghosts.map(({ name, catches }, index) => ({
    label: who(index + 1, name),
    value: plural(catches, 'catch', 'catches'),
    colour: GHOST_COLOURS[index],
  }));
  return {
    won: view.seat !== null && cleared === (view.seat === 0),
    headline: cleared ? 'App-Man wins' : 'The ghosts win',
    facts: [{ label: who(0, 'App-Man'), value: earned, colour: 'accent' }, ...catches],
  };
}

export function soloSummary(view: View, ms: number): Summary {
  const { mode, caughtBy, level } = view;
  const won = hasCleared(view);
  const facts = statusOf(view, ms);
  if (mode === 'classic') {
    return { won, headline: won ? 'Maze cleared!' : `Caught by ${caughtBy}`, facts };
  }
  const time = { label: 'Time', value: minutesAndSeconds(ms / 1000) };
  return { won, headline: `Caught by ${caughtBy} on level ${level}`, facts: [facts[0], time] };
}
