import type { Game, GameTypes } from '../../engine/game.ts';
import { appman as appmanRules } from '../../games/appman/rules/game.ts';
import type { AppmanTypes } from '../../games/appman/rules/types.ts';
import { bomb as bombRules } from '../../games/bomb/rules/game.ts';
import type { BombTypes } from '../../games/bomb/rules/types.ts';
import { locks as locksRules } from '../../games/locks/rules/game.ts';
import type { LocksTypes } from '../../games/locks/rules/types.ts';
import { maze as mazeRules } from '../../games/maze/rules/game.ts';
import type { MazeTypes } from '../../games/maze/rules/types.ts';
import { mines as minesRules } from '../../games/mines/rules/game.ts';
import type { AnyMinesTypes } from '../../games/mines/rules/race/types.ts';
import { quiz as quizRules } from '../../games/quiz/rules/game.ts';
import type { QuizTypes } from '../../games/quiz/rules/modes.ts';
import { inEnglish } from './english.ts';

/** A game as the library shows it. Set-up and state are hidden, so their shapes stay free. */
type Published<T extends GameTypes> = Game<
  {
    options: T['options'];
    setup: unknown;
    state: unknown;
    action: T['action'];
    view: T['view'];
  },
  string
>;

export const mines: Published<AnyMinesTypes> = inEnglish(minesRules);
export const maze: Published<MazeTypes> = inEnglish(mazeRules);
export const appman: Published<AppmanTypes> = inEnglish(appmanRules);
export const bomb: Published<BombTypes> = inEnglish(bombRules);
export const quiz: Published<QuizTypes> = inEnglish(quizRules);
export const locks: Published<LocksTypes> = inEnglish(locksRules);
