import type { Role } from '../../../ui/palette.ts';
import type { Invitation } from '../../../ui/presenter.ts';
import { letterOf } from '../letters.ts';
import { type CardScene, captionOf, markOf, type QuestionCard, TUMBLE } from '../scene.ts';
import { HURRY_SECONDS } from '../turn.ts';
import type { QuestionView } from '../types.ts';
import type { PartyView, RacerView } from './types.ts';
import { hasEnded, ordinal, ownReveal, partyVerdictOf, promptOf, recordOf } from './wording.ts';

const COLOURS: Role[] = ['cyan', 'pink', 'orange', 'green', 'blue', 'purple', 'yellow', 'red'];

export interface Lane {
  seat: number;
  name: string;
  colour: Role;
  place: number;
  /** Such as "2nd". */
  placing: string;
  square: number;
  /** Of the way to the last square. */
  share: number;
  record: string;
  /** The time that breaks ties, such as "12.5 s". */
  time: string;
  isMine: boolean;
}

export interface PartyScene extends CardScene {
  mode: 'party';
  /** The viewer does not play, so it is for a whole room to read. */
  isProjected: boolean;
  die: { face: number; rolling: boolean };
  /** Best first. A player in a room knows only the leaders and themselves. */
  lanes: Lane[];
  /** Once the race has ended: the first three, as they stand from left to right. */
  podium: Lane[] | undefined;
  invitation: Invitation | undefined;
}

/** What the presenter adds to the view. */
export interface Handling {
  cursor: number | undefined;
  scrolled: number;
  /** Counts up while the die tumbles. */
  frame: number;
  invitation: Invitation | undefined;
}

export function mayAnswer({ phase, me, choice }: PartyView): boolean {
  return phase === 'question' && me !== null && choice === null;
}

function laneOf({ goal, you }: PartyView, racer: RacerView): Lane {
  const { seat, name, square, place, ms } = racer;
  return {
    seat,
    name,
    colour: COLOURS[seat % COLOURS.length],
    place: place ?? 0,
    placing: ordinal(place),
    square,
    share: square / Math.max(1, goal),
    record: recordOf(racer),
    time: `${(ms / 1000).toFixed(1)} s`,
    isMine: seat === you,
  };
}

function lanesOf(view: PartyView): Lane[] {
  const { players, leaders, me } = view;
  const known = players ?? [
    ...leaders.filter(({ seat }) => seat !== me?.seat),
    ...(me ? [me] : []),
  ];
  return known
    .filter(({ place }) => place !== null)
    .map((racer) => laneOf(view, racer))
    .sort((one, other) => one.place - other.place || one.seat - other.seat);
}

/** Fits a field into so many rows. Those without a lane of their own share the last as a pack. */
export function splitField(lanes: Lane[], rows: number): { front: Lane[]; pack: Lane[] } {
  if (lanes.length <= rows) return { front: lanes, pack: [] };
  const count = Math.max(1, rows - 1);
  const front = lanes.slice(0, count);
  const mine = lanes.slice(count).find(({ isMine }) => isMine);
  if (mine) front[count - 1] = mine;
  return { front, pack: lanes.filter((lane) => !front.includes(lane)) };
}

function cardOf(view: PartyView, question: QuestionView, cursor: number | undefined): QuestionCard {
  const { reveal, me } = view;
  const own = reveal && ownReveal(view, reveal);
  const spread = me ? undefined : reveal?.spread;
  const most = Math.max(1, ...(spread ?? []));
  return {
    caption: captionOf(question),
    text: question.text,
    choices: question.choices.map((text, index) => ({
      index,
      letter: letterOf(index),
      text,
      mark: markOf(own, index),
      selected: !reveal && index === (view.choice ?? cursor),
      tally: spread && { count: spread[index], share: spread[index] / most },
    })),
    answerable: mayAnswer(view),
    verdict: own
      ? {
          text: partyVerdictOf(view, reveal),
          right: !me || own.right,
          explanation: own.explanation,
        }
      : undefined,
  };
}

export function sceneOf(view: PartyView, handling: Handling): PartyScene {
  const { phase, secondsLeft: seconds, question } = view;
  const lanes = lanesOf(view);
  const title = `Question ${view.turn} of ${view.questions}`;
  const share = seconds / Math.max(1, view.secondsTotal);
  const isOpen = phase === 'question';
  const colour = lanes.find(({ isMine }) => isMine)?.colour ?? 'purple';
  return {
    mode: 'party',
    isProjected: view.me === null,
    turn: view.turn,
    title,
    active: { name: isOpen ? promptOf(view) : '', colour },
    prompt: promptOf(view),
    card: question ? cardOf(view, question, handling.cursor) : undefined,
    interlude: view.paused ? 'Paused' : 'Get ready…',
    countdown: isOpen ? { seconds, share, urgent: seconds <= HURRY_SECONDS } : undefined,
    wait: phase === 'reveal' && view.secondsTotal > 0 ? share : undefined,
    scrolled: handling.scrolled,
    die: { face: view.roll ?? TUMBLE[handling.frame % TUMBLE.length], rolling: phase === 'roll' },
    lanes,
    podium: hasEnded(view) ? [lanes[1], lanes[0], lanes[2]].filter(Boolean) : undefined,
    invitation: view.me || hasEnded(view) ? undefined : handling.invitation,
  };
}
