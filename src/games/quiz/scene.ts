import type { Role } from '../../ui/palette.ts';
import { letterOf } from './letters.ts';
import { TOPICS } from './questions/topics.ts';
import { HURRY_SECONDS } from './turn.ts';
import {
  type QuestionView,
  type Reveal,
  type Stakes,
  TICKS_PER_SECOND,
  type View,
} from './types.ts';
import { interludeOf, verdictOf } from './wording.ts';

const PAWN_COLOURS: Role[] = ['cyan', 'pink'];

const TICKS_PER_STEP = 2;
/** Shown while the die tumbles. It has nothing to do with the roll to come. */
export const TUMBLE = [3, 6, 2, 5, 1, 4];

export interface Pawn {
  number: number;
  name: string;
  colour: Role;
  /** Where it is drawn, which trails the rules while it walks. */
  square: number;
  active: boolean;
  /** Such as "2 of 3 right". */
  record: string;
}

export interface ChoiceRow {
  index: number;
  letter: string;
  text: string;
  /** After the reveal: a right choice, or the wrong one that was given. */
  mark: 'right' | 'wrong' | undefined;
  selected: boolean;
  /** In a party: how many gave it, also as a share of the commonest answer. */
  tally?: { count: number; share: number };
}

export interface Countdown {
  seconds: number;
  share: number;
  urgent: boolean;
}

export interface QuestionCard {
  /** Topic and level. */
  caption: string;
  text: string;
  choices: ChoiceRow[];
  answerable: boolean;
  verdict: { text: string; right: boolean; explanation: string | null } | undefined;
}

/** The question in its frame, which both modes draw. */
export interface CardScene {
  turn: number;
  /** Such as "Turn 3". */
  title: string;
  /** Whom the card speaks of. */
  active: { name: string; colour: Role };
  /** Under an open question in a terminal. */
  prompt: string;
  card: QuestionCard | undefined;
  /** Stands in place of the card while there is no question. */
  interlude: string;
  /** Runs while a person must answer. */
  countdown: Countdown | undefined;
  /** What is left, from 1 to 0, of a wait that a player may cut short. */
  wait: number | undefined;
  /** Lines scrolled so far, downwards less upwards. A painter follows the changes. */
  scrolled: number;
}

export interface Scene extends CardScene {
  goal: number;
  pawns: Pawn[];
  die: { face: number; rolling: boolean };
  stakes: Stakes | null;
}

/** A choice, by index. */
export type Target = number;

export function isTimed({ phase, players, active }: View): boolean {
  return phase === 'question' && players[active].kind === 'person';
}

export function mayAnswer(view: View): boolean {
  return isTimed(view) && view.you === view.active;
}

export function isSkippable(view: View): boolean {
  return ['question', 'reveal', 'finish'].includes(view.phase) && !isTimed(view);
}

function shownSquare(view: View, seat: number): number {
  const { square } = view.players[seat];
  const walking = seat === view.active && (view.phase === 'reveal' || view.phase === 'finish');
  if (!walking) return square;
  const steps = Math.ceil((view.ticksTotal - view.ticksLeft) / TICKS_PER_STEP);
  return Math.min(square, view.from + steps);
}

export function pawnsOf(view: View): Pawn[] {
  return view.players.map(({ name, right, asked }, seat) => ({
    number: seat + 1,
    name,
    colour: PAWN_COLOURS[seat],
    square: shownSquare(view, seat),
    active: seat === view.active,
    record: `${right} of ${asked} right`,
  }));
}

export function captionOf({ topic, level }: QuestionView): string {
  const label = TOPICS.find(({ value }) => value === topic)?.label ?? topic;
  return [label, level].filter(Boolean).join(' · ');
}

export function markOf(reveal: Reveal | null, index: number): ChoiceRow['mark'] {
  if (reveal?.correct.includes(index)) return 'right';
  return reveal?.choice === index ? 'wrong' : undefined;
}

function cardOf(view: View, question: QuestionView, cursor: number | undefined): QuestionCard {
  const { reveal } = view;
  const answerable = mayAnswer(view);
  return {
    caption: captionOf(question),
    text: question.text,
    choices: question.choices.map((text, index) => ({
      index,
      letter: letterOf(index),
      text,
      mark: markOf(reveal, index),
      selected: answerable && index === cursor,
    })),
    answerable,
    verdict: reveal
      ? { text: verdictOf(reveal), right: reveal.right, explanation: reveal.explanation }
      : undefined,
  };
}

export function sceneOf(view: View, cursor: number | undefined, scrolled: number): Scene {
  const pawns = pawnsOf(view);
  const seconds = Math.ceil(view.ticksLeft / TICKS_PER_SECOND);
  const share = view.ticksLeft / Math.max(1, view.ticksTotal);
  const tumbled = TUMBLE[(view.ticksLeft + view.turn) % TUMBLE.length];
  return {
    turn: view.turn,
    title: `Turn ${view.turn}`,
    prompt: `${mayAnswer(view) ? 'Your turn,' : 'Asking'} ${pawns[view.active].name}`,
    goal: view.goal,
    pawns,
    active: pawns[view.active],
    die: { face: view.roll ?? tumbled, rolling: view.phase === 'roll' },
    stakes: view.stakes,
    card: view.question ? cardOf(view, view.question, cursor) : undefined,
    interlude: interludeOf(view),
    countdown: isTimed(view) ? { seconds, share, urgent: seconds <= HURRY_SECONDS } : undefined,
    wait: isSkippable(view) ? share : undefined,
    scrolled,
  };
}
