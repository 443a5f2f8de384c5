import { painterByMode } from '../../../ui/terminal/painter.ts';
import type { RaceScene } from '../presenter/race/lanes.ts';
import type { Scene, Target } from '../presenter/scene.ts';
import { ClassicPainter } from './classic-painter.ts';
import { RacePainter } from './race-painter.ts';

export const createPainter = painterByMode<{ classic: Scene; race: RaceScene }, Target>({
  classic: () => new ClassicPainter(),
  race: () => new RacePainter(),
});
