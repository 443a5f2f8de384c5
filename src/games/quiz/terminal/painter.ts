// Quiz in a terminal: a painter for each mode.

import { painterByMode } from '../../../ui/terminal/painter.ts';
import type { QuizScenes } from '../presenter/index.ts';
import type { PacedTarget } from '../presenter/self-paced/scene.ts';
import { DuelPainter } from './duel/painter.ts';
import { PartyPainter } from './party/painter.ts';
import { PacedPainter } from './self-paced/painter.ts';

export const createPainter = painterByMode<QuizScenes, PacedTarget>({
  classic: () => new DuelPainter(),
  party: () => new PartyPainter(),
  'self-paced': () => new PacedPainter(),
});
