// A self-paced game as data for the painters: a pupil's card and progress, or the host's grid.

import type { Invitation } from '../../../../runtime/drivers/driver.ts';
import { translate } from '../../../../ui/language.ts';
import type { Given } from '../../questions/kinds/kind.ts';
import { givenIn, withoutKey } from '../../rules/answers.ts';
import type { PacedView } from '../../rules/self-paced/types.ts';
import { revealOf } from '../../rules/self-paced/view.ts';
import { withKind } from '../kind-card.ts';
import { type CardScene, cardOf, countdownOf, type QuestionCard, type Target } from '../scene.ts';
import { questionTitle } from '../wording.ts';
import { type Cell, cellsOf, type GridPlace, type GridScene } from './grid.ts';
import { coverOf, NO_ANSWER, promptOf } from './wording.ts';

export interface PacedScene extends CardScene {
  mode: 'self-paced';
  /** Under the placeholder. */
  notes: string[];
  /** The viewer's own, one for each question. */
  cells: Cell[];
  /** Takes the place of the card. */
  grid: GridScene | undefined;
  invitation: Invitation | undefined;
}

export type PacedTarget = Target | GridPlace;

/** What the presenter adds to the view. */
interface PresenterState {
  cursor: number | undefined;
  draft: Given | undefined;
  scrolled: number;
  /** The play time. */
  now: number;
  isWatching: boolean;
  isSending: boolean;
  grid: GridScene | undefined;
  invitation: Invitation | undefined;
}

/** The view as it would be just after that answer, with its key. */
export function reviewing(view: PacedView, turn: number): PacedView {
  const question = view.review?.questions[turn - 1];
  if (!question) return view;
  const answer = view.review?.pupils[0].answers[turn - 1] ?? null;
  return {
    ...view,
    turn,
    question: withoutKey(question, true),
    given: answer && givenIn(answer),
    reveal: revealOf(question, answer),
  };
}

function pacedCardOf(view: PacedView, local: PresenterState): QuestionCard | undefined {
  const { question, reveal, given, phase } = view;
  if (!question) return undefined;
  const plain = cardOf(question, {
    reveal,
    answerable: phase === 'question' && !given && !local.isWatching,
    selected: given?.choice ?? local.cursor,
  });
  const card = withKind(plain, question, { reveal, given: given ?? local.draft });
  const wasNeverAsked = view.turn > view.marks.length;
  if (!card.feedback || !wasNeverAsked) return card;
  return { ...card, feedback: { ...card.feedback, text: translate(NO_ANSWER) } };
}

function countdownAt({ time }: PacedView, now: number): CardScene['countdown'] {
  if (!time) return undefined;
  const total = time.to - time.from;
  const left = Math.min(total, Math.max(0, time.to - now));
  return countdownOf(Math.ceil(left / 1000), left / total);
}

export function sceneOf(view: PacedView, local: PresenterState): PacedScene {
  const { turn, questions, question, marks, phase } = view;
  const [placeholder, ...notes] = coverOf(view).map(translate);
  const prompt = translate(promptOf(view, local.isSending));
  return {
    mode: 'self-paced',
    turn: question ? turn : 0,
    title: question ? translate(questionTitle(view)) : '',
    active: { name: phase === 'question' ? prompt : '', colour: 'purple' },
    prompt,
    card: pacedCardOf(view, local),
    placeholder,
    notes,
    countdown: countdownAt(view, local.now),
    wait: undefined,
    scrolled: local.scrolled,
    cells: view.you === null ? [] : cellsOf(marks, phase === 'question', questions),
    grid: local.grid,
    invitation: phase === 'over' ? undefined : local.invitation,
  };
}
