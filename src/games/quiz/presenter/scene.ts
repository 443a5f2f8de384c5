// The question card and the die, as data for the painters of every mode.

import type { Point } from '../../../engine/geometry.ts';
import { t, translate } from '../../../ui/language.ts';
import type { Colour } from '../../../ui/palette.ts';
import { type Kind, letterOf, type RichText } from '../questions/question.ts';
import { levelName, TOPICS } from '../questions/selection.ts';
import { HURRY_SECONDS } from '../rules/timing.ts';
import type { QuestionView, Reveal } from '../rules/types.ts';
import type { CardPicture } from './card-picture.ts';
import { feedbackOf } from './wording.ts';

export interface ChoiceRow {
  index: number;
  letter: string;
  text: string;
  rich?: string | null;
  /** After the reveal: a right choice, or the wrong one that was given. */
  mark: 'right' | 'wrong' | undefined;
  selected: boolean;
  /** In a party: how many gave it, also as a share of the commonest answer. */
  tally?: { count: number; share: number };
  /** It is part of an answer that takes several choices. */
  picked?: boolean;
  /** A tick, or its place in an order. */
  badge?: string;
  /** A few words after its text. */
  note?: string;
}

/** A prompt of a match, with the choice picked for it or, after the reveal, the right one. */
export interface PairRow {
  index: number;
  prompt: string;
  rich?: string | null;
  match: ChoiceRow | undefined;
  /** The next pick goes to it. */
  isNext: boolean;
  mark?: 'right' | 'wrong';
  note?: string;
}

interface Countdown {
  /** Such as "12 s". */
  label: string;
  share: number;
  urgent: boolean;
}

export interface QuestionCard {
  /** Topic and level. */
  caption: string;
  text: string;
  rich?: RichText;
  pictures?: CardPicture[];
  choices: ChoiceRow[];
  kind?: Kind;
  /** How to answer a question that has a `kind`. */
  hint?: string;
  pairs?: PairRow[];
  /** What this viewer has typed, until the reveal. */
  field?: string;
  answerable: boolean;
  feedback: { text: string; right: boolean; explanation: string | null } | undefined;
}

/** The question in its frame, which every mode draws. */
export interface CardScene {
  turn: number;
  /** Such as "Turn 3". */
  title: string;
  /** Whom the card speaks of. */
  active: { name: string; colour: Colour };
  /** Under an open question in a terminal. */
  prompt: string;
  card: QuestionCard | undefined;
  /** Stands in place of the card while there is no question. */
  placeholder: string;
  /** Runs while a person must answer. */
  countdown: Countdown | undefined;
  /** What is left, from 1 to 0, of a wait that a player may cut short. */
  wait: number | undefined;
  /** Lines scrolled so far, downwards less upwards. A painter follows the changes. */
  scrolled: number;
}

/** Beside a choice and on a square, so that colour never speaks alone. */
export const SIGNS = { right: '✓', wrong: '✗', goal: '★' };
export type Mark = keyof typeof SIGNS;

/** A choice, by index, or all that a page's field holds. */
export type Target = number | { typed: string };

/** What one viewer has done with a question, and may do. */
interface AnswerState {
  reveal: Reveal | null;
  answerable: boolean;
  selected: number | undefined;
}

function captionOf({ topic, level }: QuestionView): string {
  const parts = [
    TOPICS.find(({ value }) => value === topic)?.label ?? topic,
    level && levelName(level),
  ];
  return parts.flatMap((part) => (part ? translate(part) : [])).join(' · ');
}

function markOf(reveal: Reveal | null, index: number): ChoiceRow['mark'] {
  if (reveal?.correct.includes(index)) return 'right';
  return reveal?.choice === index ? 'wrong' : undefined;
}

export function cardOf(
  question: QuestionView,
  { reveal, answerable, selected }: AnswerState,
): QuestionCard {
  return {
    caption: captionOf(question),
    text: question.text,
    rich: question.rich,
    choices: question.choices.map((text, index) => ({
      index,
      letter: letterOf(index),
      text,
      rich: question.rich?.choices?.[index],
      mark: markOf(reveal, index),
      selected: !reveal && index === selected,
    })),
    answerable,
    feedback: reveal
      ? {
          text: translate(feedbackOf(reveal, question)),
          right: reveal.right,
          explanation: reveal.explanation,
        }
      : undefined,
  };
}

export function countdownOf(seconds: number, share: number): Countdown {
  const label = t('quiz.card.seconds', '{seconds} s', { seconds });
  return { label, share, urgent: seconds <= HURRY_SECONDS };
}

/** Where each face has its pips, as places 0 to 8 of a three-by-three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** Shown while the die tumbles. It has nothing to do with the roll to come. */
const TUMBLE = [3, 6, 2, 5, 1, 4];

export interface DieScene {
  face: number;
  rolling: boolean;
}

/** `frame` counts while the die tumbles. */
export function dieOf(view: { phase: string; roll: number | null }, frame: number): DieScene {
  return { face: view.roll ?? TUMBLE[frame % TUMBLE.length], rolling: view.phase === 'roll' };
}

export function pipsOf(face: number): Point[] {
  return PIPS[face - 1].map((place) => ({ x: place % 3, y: Math.floor(place / 3) }));
}
