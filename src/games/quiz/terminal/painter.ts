// Quiz in a terminal: a painter for each mode.
import { painterByMode } from '../../../ui/terminal/painter.ts';
import type { QuizScenes } from '../presenter/index.ts';
import type { Target } from '../presenter/scene.ts';
import { DuelPainter } from './duel/painter.ts';
import { PartyPainter } from './party/painter.ts';

export const createPainter = painterByMode<QuizScenes, Target>({
  classic: () => new DuelPainter(),
  party: () => new PartyPainter(),
});
