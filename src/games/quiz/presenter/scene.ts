import type { Colour } from '../../../ui/palette.ts';
import { letterOf } from '../questions/letters.ts';
import { TOPICS } from '../questions/topics.ts';
import { HURRY_SECONDS } from '../rules/timing.ts';
import type { QuestionView, Reveal } from '../rules/types.ts';
import type { DieScene } from './die.ts';
import { feedbackOf } from './wording.ts';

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

interface Countdown {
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
  feedback: { text: string; right: boolean; explanation: string | null } | undefined;
}

/** The question in its frame, which both modes draw. */
export interface CardScene {
  turn: number;
  /** Such as "Turn 3". */
  title: string;
  /** Whom the card speaks of. */
  active: { name: string; colour: Colour };
  /** Under an open question in a terminal. */
  prompt: string;
  die: DieScene;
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

/** A choice, by index. */
export type Target = number;

/** How one viewer stands to a question. */
interface AnswerState {
  reveal: Reveal | null;
  answerable: boolean;
  selected: number | undefined;
}

function captionOf({ topic, level }: QuestionView): string {
  const label = TOPICS.find(({ value }) => value === topic)?.label ?? topic;
  return [label, level].filter(Boolean).join(' · ');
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
    choices: question.choices.map((text, index) => ({
      index,
      letter: letterOf(index),
      text,
      mark: markOf(reveal, index),
      selected: !reveal && index === selected,
    })),
    answerable,
    feedback: reveal
      ? { text: feedbackOf(reveal), right: reveal.right, explanation: reveal.explanation }
      : undefined,
  };
}

export function countdownOf(seconds: number, share: number): Countdown {
  return { seconds, share, urgent: seconds <= HURRY_SECONDS };
}
