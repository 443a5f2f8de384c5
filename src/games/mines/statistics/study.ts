// Plays a stored game again, for its figures and for the deductions that its player missed.

import { InputError } from '../../../engine/errors.ts';
import type { Job } from '../../../engine/jobs.ts';
import type { Replay } from '../../../engine/replay.ts';
import type { Deduction } from '../hints/deductions.ts';
import { deductionToSafety } from '../hints/hint.ts';
import { type Figures, figuresOf } from '../review/figures.ts';
import { reviewOf } from '../review/review.ts';
import { threeBv } from '../review/three-bv.ts';
import { act, start } from '../rules/act.ts';
import { isRevealed } from '../rules/board.ts';
import { parseAction, parseSetup } from '../rules/schemas.ts';
import type { Action, FinishedView, State } from '../rules/types.ts';

/** A guess made while this deduction, and no easier one, would have given a safe cell. */
export interface Miss {
  deduction: Deduction;
  /** How many actions came before it. */
  position: number;
}

interface Study {
  figures: Figures;
  misses: Miss[];
}

interface StudyRequest {
  replay: Replay;
  /** Looking for misses takes far longer than the figures do. */
  findsMisses: boolean;
}

/** Yields the state before each action, and at the end. It is one object, updated in place. */
function* statesOf({ setup, seed, actions }: Replay): Generator<State> {
  const state = start(parseSetup(setup), seed);
  yield state;
  for (const [, ms, seat, action] of actions) {
    act(state, { seat, ms, action: parseAction(action) as Action }, () => {});
    yield state;
  }
}

function missesIn(replay: Replay, view: FinishedView, clicksMade: number[]): Miss[] {
  const guesses = reviewOf(view).clicks.flatMap(({ verdict }, click) =>
    verdict === 'needless' ? [clicksMade.lastIndexOf(click)] : [],
  );
  const misses: Miss[] = [];
  let position = 0;
  for (const { board } of statesOf(replay)) {
    const deduction = guesses.includes(position) && deductionToSafety(board, view.history.mines);
    if (deduction) misses.push({ deduction, position });
    position++;
  }
  return misses;
}

function studyOf({ replay, findsMisses }: StudyRequest): Study | undefined {
  const clicksMade: number[] = [];
  for (const { board, history } of statesOf(replay)) {
    clicksMade.push(history.clicks.length);
    if (!isRevealed(board)) continue;
    const misses = findsMisses ? missesIn(replay, board, clicksMade) : [];
    return { figures: figuresOf(board, threeBv(board)), misses };
  }
  return undefined;
}

/** Gives nothing for a replay that is damaged. */
export const studyJob: Job<StudyRequest, Study | undefined> = {
  name: 'mines/study',
  run(request): Study | undefined {
    try {
      return studyOf(request);
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  },
};
