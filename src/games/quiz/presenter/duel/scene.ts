// A duel as data for the painters: the track, the pawns and the question card.

import type { Point } from '../../../../engine/geometry.ts';
import { t, translate } from '../../../../ui/language.ts';
import type { Colour } from '../../../../ui/palette.ts';
import type { Given } from '../../questions/kinds/kind.ts';
import type { DuelView } from '../../rules/duel/types.ts';
import { secondsOf } from '../../rules/timing.ts';
import type { Stakes } from '../../rules/types.ts';
import { withKind } from '../kind-card.ts';
import { type CardScene, cardOf, countdownOf, type DieScene, dieOf, type Mark } from '../scene.ts';
import { nameOf, scoreOf } from '../wording.ts';
import { placeholderOf } from './wording.ts';

const PAWN_COLOURS: Colour[] = ['cyan', 'pink'];

const TICKS_PER_STEP = 2;

export interface Pawn {
  number: number;
  name: string;
  colour: Colour;
  /** Where it is drawn, which trails the rules while it walks. */
  square: number;
  active: boolean;
  /** Such as "2 of 3 right". */
  score: string;
}

export interface DuelScene extends CardScene {
  die: DieScene;
  goal: number;
  pawns: Pawn[];
  stakes: Stakes | null;
}

function isTimed({ phase, players, active }: DuelView): boolean {
  return phase === 'question' && players[active].kind === 'person';
}

export function mayAnswer(view: DuelView): boolean {
  return isTimed(view) && view.you === view.active;
}

export function isSkippable(view: DuelView): boolean {
  return ['question', 'reveal', 'finish'].includes(view.phase) && !isTimed(view);
}

function shownSquare(view: DuelView, seat: number): number {
  const { square } = view.players[seat];
  const walking = seat === view.active && (view.phase === 'reveal' || view.phase === 'finish');
  if (!walking) return square;
  const steps = Math.ceil((view.ticksTotal - view.ticksLeft) / TICKS_PER_STEP);
  return Math.min(square, view.from + steps);
}

export function pawnsOf(view: DuelView): Pawn[] {
  return view.players.map((player, seat) => ({
    number: seat + 1,
    name: translate(nameOf(player)),
    colour: PAWN_COLOURS[seat],
    square: shownSquare(view, seat),
    active: seat === view.active,
    score: translate(scoreOf(player)),
  }));
}

export function sceneOf(
  view: DuelView,
  selected: number | undefined,
  scrolled: number,
  draft?: Given,
): DuelScene {
  const pawns = pawnsOf(view);
  const { question, reveal } = view;
  const { name } = pawns[view.active];
  const answerable = mayAnswer(view);
  const share = view.ticksLeft / Math.max(1, view.ticksTotal);
  return {
    turn: view.turn,
    title: t('quiz.duel.turn', 'Turn {turn}', { turn: view.turn }),
    prompt: answerable
      ? t('quiz.duel.yourTurn', 'Your turn, {name}', { name })
      : t('quiz.duel.asking', 'Asking {name}', { name }),
    goal: view.goal,
    pawns,
    active: pawns[view.active],
    die: dieOf(view, view.ticksLeft + view.turn),
    stakes: view.stakes,
    card: question
      ? withKind(cardOf(question, { reveal, answerable, selected }), question, {
          reveal,
          given: reveal?.given ?? draft,
        })
      : undefined,
    placeholder: translate(placeholderOf(view)),
    countdown: isTimed(view) ? countdownOf(secondsOf(view.ticksLeft), share) : undefined,
    wait: isSkippable(view) ? share : undefined,
    scrolled,
  };
}

export function columnsOf(goal: number, rows: number): number {
  return Math.ceil((goal + 1) / rows);
}

/** The track winds from the start, square 0: rightwards on even rows and back on odd ones. */
export function placeOf(square: number, columns: number): Point {
  const y = Math.floor(square / columns);
  const along = square % columns;
  return { x: y % 2 === 0 ? along : columns - 1 - along, y };
}

export function markOf({ stakes, goal }: DuelScene, square: number): Mark | undefined {
  if (square === stakes?.right) return 'right';
  if (square === stakes?.wrong) return 'wrong';
  return square === goal ? 'goal' : undefined;
}

export function squareLabel(square: number): string {
  return square === 0 ? t('quiz.duel.go', 'GO') : String(square);
}
