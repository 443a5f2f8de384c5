// Teams: who is in which, and how their pawns move.

import type { Seat } from '../../../../engine/game.ts';
import { Random } from '../../../../engine/random.ts';
import { givePlaces, stepOf } from './scoring.ts';
import type { PartyState, Team, TeamTotals } from './types.ts';

/** A team moves by an average, so it keeps its distance in parts of a square. */
const PARTS = 1000;
const AT_START: TeamTotals = { distance: 0, ms: 0, asked: 0, right: 0 };

function membersOf(state: PartyState, team: number, among = state.order): Seat[] {
  return among.filter((seat) => state.players[seat].team === team);
}

export function sizesOf({ teams, order, players }: PartyState): number[] {
  const sizes = teams.map(() => 0);
  for (const seat of order) {
    const { team } = players[seat];
    if (team !== undefined) sizes[team]++;
  }
  return sizes;
}

export function smallestTeam(state: PartyState): number {
  const sizes = sizesOf(state);
  return sizes.indexOf(Math.min(...sizes));
}

/** It draws from numbers of its own, so a seed gives the same rolls with and without teams. */
export function dealTeams(state: PartyState, count: number, seed: string): void {
  state.teams = Array.from({ length: count }, () => ({
    ...AT_START,
    square: 0,
    place: null,
    before: AT_START,
  }));
  for (const [index, racer] of new Random(`${seed}/teams`).shuffled(state.players).entries()) {
    racer.team = index % count;
  }
  rankTeams(state);
}

/** Until the race starts, dealt teams stay within one player of each other. */
export function evenOut(state: PartyState): void {
  if (!state.isLiningUp || state.setup.teams?.chosen !== false) return;
  const sizes = sizesOf(state);
  const most = Math.max(...sizes);
  if (most - Math.min(...sizes) < 2) return;
  const latest = Math.max(...membersOf(state, sizes.indexOf(most)));
  state.players[latest].team = smallestTeam(state);
}

function byStanding(one: Team, other: Team): number {
  return other.distance - one.distance || one.ms - other.ms;
}

export function rankTeams(state: PartyState): void {
  const sizes = sizesOf(state);
  for (const team of state.teams) team.place = null;
  givePlaces(state.teams.filter((_, team) => sizes[team] > 0).sort(byStanding), byStanding);
}

export function leadingSquare(teams: Team[]): number {
  return Math.max(0, ...teams.map(({ place, square }) => (place === null ? 0 : square)));
}

/** Notes where the teams stand and who counts, so that a verdict can score the question again. */
export function markTeams(state: PartyState): void {
  const { teams, scored, answers, away } = state;
  state.averaged = scored.filter((seat) => answers[seat] || !away.includes(seat));
  const lead = leadingSquare(teams);
  for (const team of teams) {
    const { distance, ms, asked, right, square } = team;
    team.before = { distance, ms, asked, right };
    team.from = square;
    team.behind = lead - square;
  }
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}

/** Each team moves by the average of its members' steps, which favours no size. */
export function moveTeams(state: PartyState, roll: number): void {
  for (const [index, team] of state.teams.entries()) {
    const { before, behind = 0 } = team;
    const seats = membersOf(state, index, state.averaged);
    const streaks = seats.map((seat) => state.players[seat].streak ?? 0);
    // An empty team moves as silence does, in case a latecomer joins it.
    const steps = (seats.length > 0 ? streaks : [0]).map((streak) =>
      stepOf(state.setup, { roll, streak, behind }),
    );
    const times = seats.map((seat, at) => (streaks[at] > 0 ? (state.answers[seat]?.ms ?? 0) : 0));
    team.distance = before.distance + Math.round(PARTS * mean(steps));
    team.square = Math.round(team.distance / PARTS);
    team.ms = before.ms + Math.round(mean(times));
    team.asked = before.asked + seats.length;
    team.right = before.right + streaks.filter((streak) => streak > 0).length;
  }
}
