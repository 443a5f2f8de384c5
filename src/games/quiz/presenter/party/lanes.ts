// The pawns in the race: one for each player, or one for each team.

import { t, translate } from '../../../../ui/language.ts';
import type { Colour } from '../../../../ui/palette.ts';
import { dealtPawn } from '../../rules/party/pawns.ts';
import type { PartyView, Progress, RacerView, TeamView } from '../../rules/party/types.ts';
import { nameOf, scoreOf } from '../wording.ts';
import { type Pawn, pawnOf, teamName } from './pawns.ts';
import { ordinal } from './wording.ts';

export interface Lane {
  /** A team has its number here. */
  seat: number;
  name: string;
  pawn: Pawn;
  /** The pawn's. */
  colour: Colour;
  place: number;
  /** Such as "2nd". */
  placing: string;
  square: number;
  /** Where it stood before the question whose answer is on show. At other times, `square`. */
  from: number;
  /** Places gained by that question, or lost if below 0. At other times, 0. */
  climbed: number;
  /** Right answers in a row, once they are worth showing. Otherwise 0. */
  streak: number;
  /** The squares that its next right answer gains for being behind. */
  catchUp: number;
  score: string;
  /** The time that breaks ties, such as "12.5 s". */
  time: string;
  isMine: boolean;
  /** Only for a team. A player in a room is not told the names. */
  team?: { size: number; names: string[] };
}

export const LEAST_STREAK = 2;

function progressOf(
  { phase }: PartyView,
  progress: Progress,
): Omit<Lane, 'seat' | 'name' | 'pawn' | 'colour' | 'isMine'> {
  const { square, place, ms, streak = 0, catchUp = 0 } = progress;
  const { from = square, climbed = 0 } = phase === 'reveal' ? progress : {};
  return {
    place: place ?? 0,
    placing: translate(ordinal(place)),
    square,
    from,
    climbed,
    streak: streak >= LEAST_STREAK ? streak : 0,
    catchUp,
    score: translate(scoreOf(progress)),
    time: t('quiz.party.time', '{seconds, number, ::.0} s', { seconds: ms / 1000 }),
  };
}

function playerLane(view: PartyView, racer: RacerView): Lane {
  const { seat } = racer;
  const pawn = pawnOf(racer.pawn ?? dealtPawn(seat));
  const name = translate(nameOf(racer));
  const isMine = seat === view.you;
  return { seat, name, pawn, colour: pawn.colour, isMine, ...progressOf(view, racer) };
}

function teamLane(view: PartyView, team: TeamView, index: number): Lane {
  const pawn = pawnOf(dealtPawn(index));
  const members = view.players?.filter((racer) => racer.team === index && racer.place !== null);
  return {
    seat: index,
    name: translate(teamName(index)),
    pawn,
    colour: pawn.colour,
    isMine: index === view.me?.team,
    team: { size: team.size, names: (members ?? []).map((racer) => translate(nameOf(racer))) },
    ...progressOf(view, team),
  };
}

function knownPlayers({ players, leaders, ahead, me }: PartyView): RacerView[] {
  const others = [...leaders, ...(ahead ? [ahead] : [])].filter(({ seat }) => seat !== me?.seat);
  return players ?? (me ? [...others, me] : others);
}

/** Best first, without players who have left and teams that are empty. */
export function lanesOf(view: PartyView): Lane[] {
  const lanes =
    view.teams?.map((team, index) => teamLane(view, team, index)) ??
    knownPlayers(view).map((racer) => playerLane(view, racer));
  return lanes
    .filter(({ place }) => place > 0)
    .sort((one, other) => one.place - other.place || one.seat - other.seat);
}
