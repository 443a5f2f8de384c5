import { blip, EXPLOSION, VICTORY } from '../../../ui/sound/tune.ts';

/** By event type. A race's presenter plays the board's sounds, and the countdown's, itself. */
export const EFFECTS = {
  open: blip('triangle', 'A5'),
  cascade: blip('triangle', 'D5 F#5 A5 D6'),
  flag: blip('square', 'E5 B5', 0.3),
  unflag: blip('square', 'B5 E5', 0.3),
  explode: EXPLOSION,
  won: VICTORY,
  count: blip('square', 'A4:2', 0.3),
  go: blip('square', 'A5:4', 0.3),
};
