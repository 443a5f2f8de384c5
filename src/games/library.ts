import type { Game, GameTypes } from '../engine/game.ts';
import { appman as appmanRules } from './appman/rules/game.ts';
import type { AppmanTypes } from './appman/rules/types.ts';
import { bomb as bombRules } from './bomb/rules/game.ts';
import type { BombTypes } from './bomb/rules/types.ts';
import { maze as mazeRules } from './maze/rules/game.ts';
import type { MazeTypes } from './maze/rules/types.ts';
import { mines as minesRules } from './mines/rules/game.ts';
import type { MinesTypes } from './mines/rules/types.ts';
import { quiz as quizRules } from './quiz/rules/game.ts';
import type { QuizTypes } from './quiz/rules/modes.ts';

/** A game as the library shows it. Set-up and state are hidden, so their shapes stay free. */
type Published<T extends GameTypes> = Game<{
  options: T['options'];
  setup: unknown;
  state: unknown;
  action: T['action'];
  view: T['view'];
}>;

export const mines: Published<MinesTypes> = minesRules;
export const maze: Published<MazeTypes> = mazeRules;
export const appman: Published<AppmanTypes> = appmanRules;
export const bomb: Published<BombTypes> = bombRules;
export const quiz: Published<QuizTypes> = quizRules;
