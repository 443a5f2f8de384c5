// The highlights beside the race: a new leader, the biggest climber and the longest streak.

import { t } from '../../../../ui/language.ts';
import { dealtPawn } from '../../rules/party/pawns.ts';
import type { PartyView, RacerView } from '../../rules/party/types.ts';
import { nameOf } from '../wording.ts';
import { type Lane, LEAST_STREAK } from './lanes.ts';
import { type Pawn, pawnOf } from './pawns.ts';

export interface Highlight {
  kind: 'lead' | 'climber' | 'streak' | 'catchUp';
  pawn: Pawn;
  /** A short, whole sentence. */
  text: string;
}

function newLeader([first, second]: Lane[]): Highlight | undefined {
  if (!first || first.climbed <= 0 || second?.place === 1) return undefined;
  const text = t('quiz.party.newLeader', 'New leader: {name}', { name: first.name });
  return { kind: 'lead', pawn: first.pawn, text };
}

/** Among equals, the one who is further ahead. */
function biggestClimber(lanes: Lane[]): Highlight | undefined {
  const most = Math.max(1, ...lanes.map(({ climbed }) => climbed));
  const lane = lanes.find(({ climbed }) => climbed === most);
  if (!lane) return undefined;
  const values = { name: lane.name, places: most };
  const text = t('quiz.party.climber', 'Biggest climber: {name}, up {places}', values);
  return { kind: 'climber', pawn: lane.pawn, text };
}

function longestStreak(players: RacerView[]): Highlight | undefined {
  const present = players.filter(({ place }) => place !== null);
  const streak = Math.max(LEAST_STREAK, ...present.map((racer) => racer.streak ?? 0));
  const [racer, ...others] = present
    .filter((one) => one.streak === streak)
    .sort((one, other) => Number(one.place) - Number(other.place));
  if (!racer) return undefined;
  const text = t(
    'quiz.party.streak',
    '{streak} in a row: {name}{others, plural, =0 {} other { and # more}}',
    { streak, name: nameOf(racer), others: others.length },
  );
  const pawn = racer.pawn ?? dealtPawn(racer.team ?? racer.seat);
  return { kind: 'streak', pawn: pawnOf(pawn), text };
}

export function climbText(climbed: number): string {
  return t('quiz.party.youClimbed', '{climbed, plural, one {Up # place!} other {Up # places!}}', {
    climbed,
  });
}

export function streakText(streak: number): string {
  return t('quiz.party.yourStreak', '{streak} right in a row!', { streak });
}

function ownHighlights({ streak = 0 }: RacerView, { pawn, climbed, catchUp }: Lane): Highlight[] {
  const texts = {
    climber: climbed > 0 && climbText(climbed),
    streak: streak >= LEAST_STREAK && streakText(streak),
    catchUp:
      catchUp > 0 &&
      t('quiz.party.yourCatchUp', 'Catch-up: +{catchUp} for a right answer', { catchUp }),
  };
  return (['climber', 'streak', 'catchUp'] as const).flatMap((kind) => {
    const text = texts[kind];
    return text ? { kind, pawn, text } : [];
  });
}

/** A player's are their own. The projector's are the class's, while an answer is on show. */
export function highlightsOf(view: PartyView, lanes: Lane[]): Highlight[] {
  const { me, phase, players } = view;
  const mine = lanes.find(({ isMine }) => isMine);
  if (me && mine && (phase === 'reveal' || phase === 'question')) {
    return ownHighlights(me, mine);
  }
  if (phase !== 'reveal') return [];
  const all = [newLeader(lanes), biggestClimber(lanes), longestStreak(players ?? [])];
  return all.flatMap((highlight) => highlight ?? []);
}
