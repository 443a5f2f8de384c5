// What each viewer may know of a race: their own board, and only counts of the others'.
import type { Seat, Viewer } from '../../../../engine/game.ts';
import { coveredBoard } from '../board.ts';
import { MOST_RACERS } from '../limits.ts';
import type { View } from '../types.ts';
import type { Racer, RaceSetup, RaceState, RaceView, Standing } from './types.ts';

export function isRaceOver({ racers }: { racers: readonly Pick<Racer, 'status'>[] }): boolean {
  return racers.every(({ status }) => status !== 'racing');
}

export function timeOf({ status, game }: Racer, { penaltyMs }: RaceSetup): number | null {
  if (status !== 'finished') return null;
  const { startedMs, endedMs, mistakes } = game.board;
  return (endedMs ?? 0) - (startedMs ?? 0) + mistakes * (penaltyMs ?? 0);
}

export function standingsOf({ racers, setup }: RaceState): Standing[] {
  const times = racers.map((racer) => timeOf(racer, setup));
  const placeOf = (ms: number): number =>
    1 + times.filter((other) => other !== null && other < ms).length;
  return racers.map(({ name, status, game: { board } }, seat) => {
    const timeMs = times[seat];
    const place = timeMs === null ? null : placeOf(timeMs);
    return { name, status, opened: board.opened, mistakes: board.mistakes, timeMs, place };
  });
}

/** Sorts those who have finished by time, and then the rest, the stopped last, by progress. */
export function byRank(one: Standing, other: Standing): number {
  const order = ({ place, status }: Standing): number =>
    place ?? MOST_RACERS + (status === 'racing' ? 1 : 2);
  return order(one) - order(other) || other.opened - one.opened;
}

/** A spectator could be a racer's second screen, so theirs stays covered. */
function spectatorBoard({ setup, goMs, deal }: RaceState): View {
  const { board } = coveredBoard(setup.board, '');
  const hasBegun = goMs !== null && deal === null;
  return hasBegun
    ? { ...board, status: 'playing', startedMs: goMs }
    : { ...board, status: 'dealing' };
}

function boardFor(state: RaceState, you: Seat | null, standings: Standing[]): View {
  if (isRaceOver(state)) {
    const [leader] = standings.toSorted(byRank);
    return state.racers[you ?? standings.indexOf(leader)].game.board;
  }
  if (you === null) return spectatorBoard(state);
  const { history: _secret, ...board } = state.racers[you].game.board;
  return board;
}

export function observe(state: RaceState, viewer: Viewer): RaceView {
  const { goMs, closesMs } = state;
  const { penaltyMs } = state.setup;
  const you = viewer === 'spectator' ? null : viewer;
  const racers = standingsOf(state);
  return {
    ...boardFor(state, you, racers),
    forgiving: penaltyMs !== null,
    mode: 'race',
    race: { you, racers, penaltyMs, goMs, closesMs },
  };
}
