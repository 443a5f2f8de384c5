// Quiz in a browser: a board for each mode.
import './board.css';
import './card.css';
import { boardByMode } from '../../../ui/web/board.ts';
import type { QuizScenes } from '../presenter/index.ts';
import type { PacedTarget } from '../presenter/self-paced/scene.ts';
import { DuelBoard } from './duel/board.tsx';
import { PartyBoard } from './party/board.tsx';
import { PacedBoard } from './self-paced/board.tsx';

export const Board = boardByMode<QuizScenes, PacedTarget>({
  classic: DuelBoard,
  party: PartyBoard,
  'self-paced': PacedBoard,
});
