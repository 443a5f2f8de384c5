import { blip, type Tune } from '../../../../ui/sound/tune.ts';
import type { Highlight } from './highlights.ts';

export const PICKED = blip('triangle', 'A4 E5', 0.4);
export const DRUM_ROLL = blip('noise', 'G4:0.5 -:0.5 '.repeat(16).trim(), 0.3);
/** For the third step and the second. */
export const STEP_TUNES = [
  blip('square', 'G4:2 C5:4', 0.35),
  blip('square', 'C5:2 E5:4 -:4 G4 - G4 - A4 - A4 - B4 - B4 - D5 - D5 -', 0.35),
];

const CHEERS: Partial<Record<Highlight['kind'], Tune>> = {
  lead: blip('square', 'G4 C5 E5 G5:2 E5 G5:4', 0.35),
  climber: blip('triangle', 'C4>C6:5', 0.5),
  streak: blip('sine', 'E6 - G6 - B6:3', 0.4),
};

/** For the first highlight, since two tunes at once are noise. */
export function cheerFor([first]: Highlight[]): Tune | undefined {
  return first && CHEERS[first.kind];
}
