import type { Game } from '../../../engine/game.ts';
import { digest } from '../../../engine/hash.ts';
import { bots } from '../bots/index.ts';
import { explore, observeExploring, startExploring } from './explore.ts';
import { options } from './options.ts';
import { observeRace, race, resultOf, standingOf, startRace, stillRunning } from './race.ts';
import { raceRoom } from './room.ts';
import { isRaceAction, parseAction } from './schemas.ts';
import { parseSetup, setupFor } from './setup.ts';
import type { MazeTypes } from './types.ts';

export const maze: Game<MazeTypes> = {
  id: 'maze',
  rulesVersion: 1,
  options,
  setup: setupFor,
  parseSetup,
  parseAction,
  seats: (setup) => (setup.mode === 'race' ? setup.names.length : 1),
  start: (setup, seed) =>
    setup.mode === 'race' ? startRace(setup, seed) : startExploring(setup, seed),

  act(state, { seat, action, ms }, emit): string | undefined {
    if (state.mode === 'race') {
      if (!isRaceAction(action)) return 'The maze and its ends are fixed in a race.';
      return race(state, { seat, action, ms }, emit);
    }
    if (isRaceAction(action)) return 'Nobody walks in explore mode. Choose the race for that.';
    return explore(state, action, emit);
  },

  waitingOn(state): number[] {
    if (state.mode === 'race') return stillRunning(state);
    return state.start && state.goal ? [] : [0];
  },

  observe: (state, viewer) =>
    state.mode === 'race' ? observeRace(state, viewer) : observeExploring(state),
  isOver: (state) => state.mode === 'race' && stillRunning(state).length === 0,
  result: (state, seat) =>
    state.mode === 'race'
      ? resultOf(state.runners[seat], state.shortest)
      : { won: false, score: 0 },
  fingerprint: (state) => ({
    maze: digest(state.rows.join('\n')),
    start: state.start,
    goal: state.goal,
    runners: state.mode === 'race' ? state.runners.map(standingOf) : [],
  }),
  bots,
  arenaMode: 'race',
  room: { race: raceRoom },
};
