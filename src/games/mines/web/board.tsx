import { boardByMode } from '../../../ui/web/board.ts';
import type { RaceScene } from '../presenter/race/lanes.ts';
import type { Scene, Target } from '../presenter/scene.ts';
import { ClassicBoard } from './classic-board.tsx';
import { RaceBoard } from './race-board.tsx';

export const Board = boardByMode<{ classic: Scene; race: RaceScene }, Target>({
  classic: ClassicBoard,
  race: RaceBoard,
});
