// A race: everyone clears their own copy of one no-guess board, and the lowest time wins.
import type { House, MatchRequest, Result, RoomRules } from '../../../../engine/game.ts';
import type { JobRunner } from '../../../../engine/jobs.ts';
import { msg } from '../../../../engine/messages.ts';
import type { ModeRules } from '../../../../engine/modes.ts';
import { classicRules } from '../classic.ts';
import { createHouse } from '../house.ts';
import { MAX_RACE_SIDE, MOST_RACERS } from '../limits.ts';
import { act, HOUSE_ACTIONS, start } from './act.ts';
import { parseRaceSetup, raceSetup } from './setup.ts';
import type { RaceAction, RaceTypes } from './types.ts';
import { isRaceOver, observe, standingsOf } from './view.ts';

/** A latecomer only watches: with a second seat, a racer could try cells out. */
const room: RoomRules<RaceTypes> = {
  leastSeats: 1,
  mostSeats: MOST_RACERS,
  bots: { pauseMs: 1200 },
  ceilings: { width: MAX_RACE_SIDE, height: MAX_RACE_SIDE },
  leave: (seat) => ({ type: 'forfeit', seat }),
  rename: (seat, name) => ({ type: 'rename', seat, name }),
  finish: { type: 'time-up' },
  deadline({ deal, goMs, closesMs }): { ms: number; action: RaceAction } | undefined {
    if (deal && goMs !== null) return { ms: goMs, action: { type: 'go' } };
    return closesMs === null ? undefined : { ms: closesMs, action: { type: 'time-up' } };
  },
  // A move names its cell, so it means the same however late it is.
  moment: () => 'board',
};

function createRaceHouse(request: MatchRequest<RaceTypes>, jobs: JobRunner): House<RaceTypes> {
  const dealer = createHouse(request, jobs);
  return {
    next({ racers, deal, goMs }): ReturnType<House<RaceTypes>['next']> {
      // Only a room has a timer to end the countdown.
      if (deal) return request.names ? undefined : { type: 'go' };
      const racer = racers.find(({ status }) => status === 'racing');
      return goMs === null && racer ? dealer.next(racer.game) : undefined;
    },
  };
}

export const raceRules: ModeRules<RaceTypes> = {
  setup: raceSetup,
  parseSetup: parseRaceSetup,
  seats: ({ names }) => names.length,
  start,
  actionTypes: ['open', 'flag', 'unflag', 'chord', 'resign', ...HOUSE_ACTIONS],
  refuseOtherAction: () => msg('mines.race.noAssist', 'A race has no assist.'),
  act,
  house: createRaceHouse,
  waitingOn: ({ racers }) =>
    [...racers.keys()].filter((seat) => racers[seat].game.board.status === 'playing'),
  observe,
  isOver: isRaceOver,
  result(state, seat): Result {
    const { place, opened } = standingsOf(state)[seat];
    return { won: place === 1, score: opened };
  },
  fingerprint: ({ racers, goMs, closesMs }) => ({
    times: [goMs, closesMs],
    racers: racers.map(({ status, game }) => [status, classicRules.fingerprint(game)]),
  }),
  room,
};
