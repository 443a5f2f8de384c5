import { blip, DEFEAT, VICTORY } from '../../../ui/authoring.ts';

/** By event type. */
export const EFFECTS = {
  step: blip('triangle', 'E5'),
  undo: blip('triangle', 'E5>A4:2'),
  broken: blip('noise', 'C6>C2:10'),
  ended: blip('sine', 'C5:2 G5:3'),
  edit: blip('square', 'C5 G5', 0.3),
  rejected: DEFEAT,
  fixed: VICTORY,
};
