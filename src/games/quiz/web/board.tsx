// Quiz in a browser: a board for each mode.
import './board.css';
import './card.css';
import { boardByMode } from '../../../ui/web/board.ts';
import type { QuizScenes } from '../presenter/index.ts';
import type { Target } from '../presenter/scene.ts';
import { DuelBoard } from './duel/board.tsx';
import { PartyBoard } from './party/board.tsx';

export const Board = boardByMode<QuizScenes, Target>({ classic: DuelBoard, party: PartyBoard });
