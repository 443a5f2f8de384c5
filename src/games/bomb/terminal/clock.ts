import type { Surface } from '../../../ui/terminal/surface.ts';
import {
  clockColour,
  clockText,
  endingWordOf,
  fuseLeft,
  fuseNote,
  lampsOf,
  type Scene,
} from '../presenter/scene.ts';
import type { View } from '../rules/types.ts';
import { columns, rows, spaced } from './panel.ts';

const DIGITS = [
  '█▀█ ▄█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█     ▄',
  '█ █  █  █▀▀  ▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█ ▀▀▀ ▄',
  '▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀      ',
];
const DIGIT_ORDER = '0123456789-:';
const DIGIT_WIDTH = 4;
const SPARKS = ['*', '+'];

export const BIG_CLOCK_HEIGHT = DIGITS.length;

function paintBigTime(area: Surface, view: View): number {
  let end = 0;
  DIGITS.forEach((strip, y) => {
    const pieces = [...clockText(view)].map((character) => {
      const from = DIGIT_ORDER.indexOf(character) * DIGIT_WIDTH;
      return `${strip} `.slice(from, from + DIGIT_WIDTH);
    });
    end = area.text(1, y, pieces.join(''), { fg: clockColour(view) });
  });
  return end;
}

function paintBurningFuse(area: Surface, scene: Scene): void {
  const { view } = scene;
  const fg = clockColour(view);
  const endingWord = endingWordOf(view);
  if (endingWord) {
    area.fill({ fg, inverse: true });
    area.centreText(0, spaced(endingWord), { fg, bold: true, inverse: true });
    return;
  }
  const left = fuseLeft(view);
  if (left === undefined) {
    // An event's banner would cover only part of the note.
    if (!scene.animation.event) area.centreText(0, fuseNote(scene), { fg: 'muted' });
    return;
  }
  const length = Math.round(left * (area.width - 1));
  area.meter(0, 0, area.width, length / area.width, { fg });
  const spark = SPARKS[Math.floor(view.secondsPlayed * 2) % SPARKS.length];
  area.put(length, 0, spark, { fg: 'orange', bold: true });
}

/** The time, a burning fuse, and a lamp for each module that is needed. */
export function paintClock(area: Surface, scene: Scene): void {
  const { view } = scene;
  const isBig = area.height >= BIG_CLOCK_HEIGHT && !area.look.ascii;
  const middle = rows(area, area.height >> 1);
  const style = { fg: clockColour(view), bold: true, inverse: true };
  const start = isBig ? paintBigTime(area, view) : middle.text(1, 0, ` ${clockText(view)} `, style);
  const lamps = lampsOf(view);
  const lampsAt = area.width - lamps.length - 1;
  lamps.forEach((isLit, index) => {
    middle.put(lampsAt + index, 0, isLit ? '●' : '○', { fg: isLit ? 'good' : 'faint' });
  });
  paintBurningFuse(columns(middle, start + 1, lampsAt - start - 3), scene);
}
