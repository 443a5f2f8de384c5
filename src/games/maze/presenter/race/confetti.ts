import type { Point } from '../../../../engine/geometry.ts';
import type { Colour } from '../../../../ui/palette.ts';

const PIECES = 90;
const COLOURS: readonly Colour[] = ['gold', 'pink', 'cyan', 'green', 'orange'];
/** Multiples of these spread evenly between 0 and 1, with no pattern that shows. */
const [ANGLE_STEP, SPEED_STEP] = [0.618034, 0.414214];
const FALL = 0.45;

/**
 * A burst from the goal's corner, as `progress` goes from 0 to 1. Places are shares of the width
 * and the height of what is in sight.
 */
export function confetti(progress: number): (Point & { colour: Colour })[] {
  const flown = 1 - (1 - progress) ** 3;
  return Array.from({ length: PIECES }, (_, index) => {
    const angle = (((index * ANGLE_STEP) % 1) * Math.PI) / 2;
    const reach = flown * (0.25 + ((index * SPEED_STEP) % 1));
    return {
      x: 0.97 - reach * Math.cos(angle),
      y: 0.97 - reach * Math.sin(angle) + FALL * progress ** 2,
      colour: COLOURS[index % COLOURS.length],
    };
  });
}
