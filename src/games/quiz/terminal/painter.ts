import { painterByMode } from '../../../ui/modes.ts';
import { DuelPainter } from '../duel/terminal.ts';
import { PartyPainter } from '../party/terminal.ts';
import type { QuizScenes } from '../presenter/index.ts';
import type { Target } from '../scene.ts';

export const createPainter = painterByMode<QuizScenes, Target>({
  classic: () => new DuelPainter(),
  party: () => new PartyPainter(),
});
