import { blip } from '../../../ui/sound/tune.ts';

/** By event type. */
export const EFFECTS = {
  turn: blip('noise', 'C6:0.5 - G5:0.5 - D6:0.5 -:1.5 A5:0.5', 0.3),
  roll: blip('triangle', 'G3 D4:2'),
  right: blip('square', 'E5 G5 C6:3', 0.35),
  wrong: blip('saw', 'E3:2 C3>A2:4', 0.35),
  hurry: blip('sine', 'A5 -:2 A5'),
};
