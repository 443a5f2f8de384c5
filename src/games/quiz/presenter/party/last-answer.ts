// The last answer's screen leaves the race as it stood, so that only the podium tells who has won.

import type { PartyView, Progress } from '../../rules/party/types.ts';

export function isLastAnswer({ phase, turn, questions }: PartyView): boolean {
  return phase === 'reveal' && turn === questions;
}

function unmoved<Runner extends Progress>(runner: Runner): Runner {
  const { square, place, from = square, climbed = 0 } = runner;
  const before = { square: from, place: place && place + climbed };
  return { ...runner, ...before, climbed: 0, streak: 0, catchUp: 0 };
}

/** A player's view names those who lead now, so they are left out. */
export function withoutLastMove(view: PartyView): PartyView {
  if (!isLastAnswer(view)) return view;
  const { me, players, teams } = view;
  return {
    ...view,
    me: me && unmoved(me),
    players: players?.map(unmoved) ?? null,
    teams: teams?.map(unmoved),
    leaders: [],
    ahead: undefined,
  };
}
