// A party as data for the painters: the lanes, the question card and the podium.

import type { Invitation } from '../../../../runtime/drivers/driver.ts';
import { t, translate } from '../../../../ui/language.ts';
import type { Colour } from '../../../../ui/palette.ts';
import type { AnswerGroup } from '../../questions/kinds/index.ts';
import type { Given } from '../../questions/kinds/kind.ts';
import { hasEnded } from '../../rules/party/round.ts';
import type { PartyReveal, PartyView, RacerView } from '../../rules/party/types.ts';
import { typedRow, withKind } from '../kind-card.ts';
import { type CardScene, cardOf, countdownOf, dieOf, type QuestionCard } from '../scene.ts';
import { nameOf, scoreOf } from '../wording.ts';
import { classFeedback, hasAnswered, ordinal, ownReveal, PAUSED, promptOf } from './wording.ts';

const COLOURS: Colour[] = ['cyan', 'pink', 'orange', 'green', 'blue', 'purple', 'yellow', 'red'];

export interface Lane {
  seat: number;
  name: string;
  colour: Colour;
  place: number;
  /** Such as "2nd". */
  placing: string;
  square: number;
  /** Of the way to the last square. */
  share: number;
  score: string;
  /** The time that breaks ties, such as "12.5 s". */
  time: string;
  isMine: boolean;
}

export interface PartyScene extends CardScene {
  mode: 'party';
  /** The viewer does not play, so it is for a whole room to read. */
  isProjected: boolean;
  /** Best first. A player in a room knows only the leaders and themselves. */
  lanes: Lane[];
  /** Once the race has ended: the first three, as they stand from left to right. */
  podium: Lane[] | undefined;
  invitation: Invitation | undefined;
}

/** What the presenter adds to the view. */
interface PresenterState {
  /** On a choice, or on one of the typed answers that the host shows. */
  cursor: number | undefined;
  draft?: Given;
  scrolled: number;
  /** Counts up while the die tumbles. */
  frame: number;
  isWatching: boolean;
  /** The server has not confirmed the answer yet. */
  isSending: boolean;
  invitation: Invitation | undefined;
}

export function mayAnswer(view: PartyView): boolean {
  return view.phase === 'question' && view.me !== null && !hasAnswered(view);
}

function laneOf({ goal, you }: PartyView, racer: RacerView): Lane {
  const { seat, square, place, ms } = racer;
  return {
    seat,
    name: translate(nameOf(racer)),
    colour: COLOURS[seat % COLOURS.length],
    place: place ?? 0,
    placing: translate(ordinal(place)),
    square,
    share: square / Math.max(1, goal),
    score: translate(scoreOf(racer)),
    time: t('quiz.party.time', '{seconds, number, ::.0} s', { seconds: ms / 1000 }),
    isMine: seat === you,
  };
}

function lanesOf(view: PartyView): Lane[] {
  const { players, leaders, me } = view;
  const others = leaders.filter(({ seat }) => seat !== me?.seat);
  const known = players ?? (me ? [...others, me] : others);
  return known
    .filter(({ place }) => place !== null)
    .map((racer) => laneOf(view, racer))
    .sort((one, other) => one.place - other.place || one.seat - other.seat);
}

/** Fits the lanes into so many rows. Players without a row of their own share the last one. */
export function splitLanes(lanes: Lane[], rows: number): { front: Lane[]; pack: Lane[] } {
  if (lanes.length <= rows) return { front: lanes, pack: [] };
  const count = Math.max(1, rows - 1);
  const front = lanes.slice(0, count);
  const mine = lanes.slice(count).find(({ isMine }) => isMine);
  if (mine) front[count - 1] = mine;
  return { front, pack: lanes.filter((lane) => !front.includes(lane)) };
}

/** For the projector: what the whole class answered. */
function withSpread(card: QuestionCard, view: PartyView, reveal: PartyReveal): QuestionCard {
  const { spread, explanation } = reveal;
  const most = Math.max(1, ...spread);
  const choices = card.choices.map((choice) => {
    const count = spread[choice.index];
    return spread.length > 0 ? { ...choice, tally: { count, share: count / most } } : choice;
  });
  return {
    ...card,
    choices,
    feedback: { text: translate(classFeedback(view, reveal)), right: true, explanation },
  };
}

/** The key, and under it what the class typed. */
function withTyped(card: QuestionCard, groups: AnswerGroup[], cursor?: number): QuestionCard {
  const rows = groups.map(({ text, count, right }, index) => ({
    ...typedRow(text, right, index),
    selected: index === cursor,
    tally: { count, share: count / groups[0].count },
  }));
  return { ...card, choices: [card.choices[0], ...rows] };
}

function partyCardOf(view: PartyView, local: PresenterState): QuestionCard | undefined {
  const { question, reveal, me, choice } = view;
  if (!question) return undefined;
  const own = reveal && ownReveal(view, reveal);
  const plain = cardOf(question, {
    reveal: own,
    answerable: mayAnswer(view) && !local.isWatching,
    selected: choice ?? local.cursor,
  });
  const card = withKind(plain, question, { reveal: own, given: view.given ?? local.draft });
  const shown = reveal && !me ? withSpread(card, view, reveal) : card;
  return reveal?.typed ? withTyped(shown, reveal.typed, local.cursor) : shown;
}

export function sceneOf(view: PartyView, local: PresenterState): PartyScene {
  const { phase, turn, questions, secondsLeft: seconds } = view;
  const lanes = lanesOf(view);
  const title = t('quiz.party.title', 'Question {turn} of {questions}', { turn, questions });
  const share = seconds / Math.max(1, view.secondsTotal);
  const prompt = translate(promptOf(view, local.isSending));
  const isOpen = phase === 'question';
  const colour = lanes.find(({ isMine }) => isMine)?.colour ?? 'purple';
  return {
    mode: 'party',
    isProjected: view.me === null,
    turn,
    title,
    active: { name: isOpen ? prompt : '', colour },
    prompt,
    card: partyCardOf(view, local),
    placeholder: view.paused ? translate(PAUSED) : t('quiz.party.getReady', 'Get ready…'),
    countdown: isOpen ? countdownOf(seconds, share) : undefined,
    wait: phase === 'reveal' && view.secondsTotal > 0 ? share : undefined,
    scrolled: local.scrolled,
    die: dieOf(view, local.frame),
    lanes,
    podium: hasEnded(view) ? [lanes[1], lanes[0], lanes[2]].filter(Boolean) : undefined,
    invitation: view.me || hasEnded(view) ? undefined : local.invitation,
  };
}

export function packLabel(pack: Lane[]): string {
  return t('quiz.party.more', '{count} more', { count: pack.length });
}
