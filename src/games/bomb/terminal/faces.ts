// Draws what each type of module shows, as a picture or on one line.

import { translate } from '../../../ui/language.ts';
import type { Colour } from '../../../ui/palette.ts';
import type { Style } from '../../../ui/terminal/cells.ts';
import type { Surface } from '../../../ui/terminal/surface.ts';
import { truncate } from '../../../ui/text-width.ts';
import type { Face, Faces } from '../modules/index.ts';
import { colourName } from '../modules/module.ts';
import { linkLabel } from '../modules/relay.ts';
import { MAX_BAR, pressureLabel, soundName } from '../modules/valve.ts';
import type { WireColour } from '../modules/wires.ts';
import { WIRE_COLOURS } from '../presenter/scene.ts';

export const PICTURE_SIZE = { width: 18, height: 3 };
/** Nine letters with spaces between. */
export const LINE_WIDTH = 17;

const ARROWS = { N: '↑', E: '→', S: '↓', W: '←' };
const LABEL: Style = { fg: 'muted' };
const READING: Style = { bold: true };
const SWITCH: Style = { fg: 'purple', bold: true };
const FUSE: Style = { fg: 'orange', bold: true };
const LETTERS: Style = { fg: 'cyan', bold: true };
const VALVE: Style = { fg: 'pink', bold: true };

/** Black or white may be the terminal's own background, so those two are written in greys. */
const WIRE_INKS: Readonly<Record<WireColour, Colour>> = {
  ...WIRE_COLOURS,
  Y: 'yellow',
  W: 'text',
  K: 'muted',
};

function paintButton(area: Surface, { colour }: Faces['button']): void {
  const style = { fg: colour, bold: true };
  area.text(6, 0, '▄▄▄▄▄▄▄', style);
  area.text(5, 1, '         ', { ...style, inverse: true });
  area.centreText(1, translate(colourName(colour)), { ...style, inverse: true });
  area.text(6, 2, '▀▀▀▀▀▀▀', style);
}

function paintWires(area: Surface, { wires, pattern }: Faces['wires']): void {
  wires.forEach((wire, index) => {
    const x = index * 3 + 1;
    area.text(x, 0, `${index + 1}`, LABEL);
    area.text(x, 2, wire, { fg: WIRE_INKS[wire], bold: true });
    if (area.hasShades) area.text(x - 1, 1, '▐█▌', { fg: WIRE_COLOURS[wire], bg: 'raised' });
    else area.text(x, 1, '┃', { fg: WIRE_INKS[wire] });
  });
  area.text(wires.length * 3 + 1, 1, `#${pattern}`, READING);
}

function paintSwitches(area: Surface, { switches }: Faces['switches']): void {
  [...switches].forEach((way, index) => {
    const x = index * 3 + 2;
    area.text(x, 0, way === 'u' ? '▲' : '·', way === 'u' ? SWITCH : LABEL);
    area.text(x - 1, 1, `[${index + 1}]`, LABEL);
    area.text(x, 2, way === 'd' ? '▼' : '·', way === 'd' ? SWITCH : LABEL);
  });
}

function paintFuse(area: Surface, { amps, errors }: Faces['fuse']): void {
  area.centreText(0, '┌┬────────┬┐', LABEL);
  area.centreText(1, '━━┥│        │┝━━', LABEL);
  area.centreText(1, `${amps} A`, FUSE);
  area.centreText(2, '└┴────────┴┘', LABEL);
  area.centreText(2, ` ×${errors} `, { fg: errors > 0 ? 'bad' : 'text', bold: true });
}

function paintRelay(area: Surface, face: Faces['relay']): void {
  area.text(1, 0, `● ${translate(colourName(face.lamp))}`, { fg: face.lamp, bold: true });
  area.text(13, 0, '╭───╮', LABEL);
  area.text(1, 1, '╭───────────┤   │', LABEL);
  area.text(15, 1, String(face.digit), READING);
  area.text(1, 2, '╰→          ╰───╯', LABEL);
  area.text(4, 2, linkLabel(face), READING);
}

function paintCompass(area: Surface, { start, moves }: Faces['compass']): void {
  area.text(1, 0, '╭─N──╮', LABEL);
  area.text(1, 1, '│    │', LABEL);
  area.text(1, 2, '╰────╯', LABEL);
  area.text(3, 1, start, READING);
  moves.forEach((move, index) => {
    area.text(9 + index * 3, 1, move, LETTERS);
    area.text(9 + index * 3, 2, ARROWS[move], LABEL);
  });
}

function paintValve(area: Surface, { sound, bar }: Faces['valve']): void {
  area.centreText(0, `~ ${translate(soundName(sound))} ~`, VALVE);
  area.text(2, 1, '══╡         ╞══', LABEL);
  area.meter(5, 1, MAX_BAR, bar / MAX_BAR, VALVE);
  area.centreText(2, translate(pressureLabel(bar)), READING);
}

function paintPassword(area: Surface, { letters }: Faces['password']): void {
  area.centreText(1, [...letters].join(' '), LETTERS);
  area.centreText(2, [...letters].fill('─').join(' '), { fg: 'faint' });
}

export function paintFacePicture(area: Surface, face: Face): void {
  if (face.type === 'button') paintButton(area, face);
  else if (face.type === 'password') paintPassword(area, face);
  else if (face.type === 'wires') paintWires(area, face);
  else if (face.type === 'switches') paintSwitches(area, face);
  else if (face.type === 'fuse') paintFuse(area, face);
  else if (face.type === 'relay') paintRelay(area, face);
  else if (face.type === 'compass') paintCompass(area, face);
  else paintValve(area, face);
}

function paintWiresLine(area: Surface, { wires, pattern }: Faces['wires'], isRoomy: boolean): void {
  const pitch = isRoomy ? 3 : 2;
  wires.forEach((wire, index) => {
    area.text(index * pitch, 0, isRoomy ? `${wire}┃` : wire, { fg: WIRE_INKS[wire], bold: true });
  });
  area.text(wires.length * pitch, 0, `#${pattern}`, READING);
}

function faceLine(
  face: Exclude<Face, Faces['wires']>,
  width: number,
): [shown: string, style: Style] {
  switch (face.type) {
    case 'button':
      return [`● ${translate(colourName(face.colour))}`, { fg: face.colour, bold: true }];
    case 'password':
      return [[...face.letters].join(width >= LINE_WIDTH ? ' ' : ''), LETTERS];
    case 'switches':
      return [[...face.switches].map((way) => (way === 'u' ? '▲' : '▼')).join(' '), SWITCH];
    case 'fuse':
      return [`${face.amps}A ×${face.errors}`, FUSE];
    case 'relay': {
      // The digits must all show, so the colour's name gives way.
      const digits = ` ${face.digit} ${linkLabel(face)}`;
      const lamp = translate(colourName(face.lamp));
      return [truncate(lamp, width - digits.length) + digits, { fg: face.lamp, bold: true }];
    }
    case 'compass':
      return [`${face.start} ${face.moves.join(' ')}`, LETTERS];
    case 'valve':
      return [`${translate(soundName(face.sound))} ${translate(pressureLabel(face.bar))}`, VALVE];
  }
}

/** It takes `LINE_WIDTH` columns if it has them, and 13 otherwise. */
export function paintFaceLine(area: Surface, face: Face): void {
  if (face.type === 'wires') paintWiresLine(area, face, area.width >= LINE_WIDTH);
  else area.text(0, 0, ...faceLine(face, area.width));
}
