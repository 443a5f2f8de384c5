import type { Colour } from '../../../ui/palette.ts';
import type { Style } from '../../../ui/terminal/cells.ts';
import type { Surface } from '../../../ui/terminal/surface.ts';
import type { ButtonFace } from '../modules/button.ts';
import type { Face } from '../modules/index.ts';
import type { WireColour, WiresFace } from '../modules/wires.ts';
import { WIRE_COLOURS } from '../presenter/scene.ts';
import { paintGadgetLine, paintGadgetPicture } from './gadgets.ts';

export const PICTURE_SIZE = { width: 18, height: 3 };
/** Nine letters with spaces between. */
export const LINE_WIDTH = 17;

const PASSWORD_STYLE: Style = { fg: 'cyan', bold: true };

/** Black or white may be the terminal's own background, so those two are written in greys. */
const WIRE_INKS: Readonly<Record<WireColour, Colour>> = {
  ...WIRE_COLOURS,
  Y: 'yellow',
  W: 'text',
  K: 'muted',
};

/** A face on one line. It takes `LINE_WIDTH` columns if it has them, and 13 otherwise. */
export function paintFaceLine(area: Surface, face: Face): void {
  const isRoomy = area.width >= LINE_WIDTH;
  switch (face.type) {
    case 'button':
      area.text(0, 0, `● ${face.colour}`, { fg: face.colour, bold: true });
      break;
    case 'password':
      area.text(0, 0, [...face.letters].join(isRoomy ? ' ' : ''), PASSWORD_STYLE);
      break;
    case 'wires': {
      const pitch = isRoomy ? 3 : 2;
      face.wires.forEach((wire, index) => {
        area.text(index * pitch, 0, isRoomy ? `${wire}┃` : wire, {
          fg: WIRE_INKS[wire],
          bold: true,
        });
      });
      area.text(face.wires.length * pitch, 0, `#${face.pattern}`, { bold: true });
      break;
    }
    default:
      paintGadgetLine(area, face);
  }
}

function paintButton(area: Surface, { colour }: ButtonFace): void {
  const style = { fg: colour, bold: true };
  area.text(6, 0, '▄▄▄▄▄▄▄', style);
  area.text(5, 1, '         ', { ...style, inverse: true });
  area.centreText(1, colour, { ...style, inverse: true });
  area.text(6, 2, '▀▀▀▀▀▀▀', style);
}

function paintWires(area: Surface, { wires, pattern }: WiresFace): void {
  wires.forEach((wire, index) => {
    const x = index * 3 + 1;
    area.text(x, 0, `${index + 1}`, { fg: 'muted' });
    area.text(x, 2, wire, { fg: WIRE_INKS[wire], bold: true });
    if (area.hasShades) area.text(x - 1, 1, '▐█▌', { fg: WIRE_COLOURS[wire], bg: 'raised' });
    else area.text(x, 1, '┃', { fg: WIRE_INKS[wire] });
  });
  area.text(wires.length * 3 + 1, 1, `#${pattern}`, { bold: true });
}

export function paintFacePicture(area: Surface, face: Face): void {
  switch (face.type) {
    case 'button':
      paintButton(area, face);
      break;
    case 'password':
      area.centreText(1, [...face.letters].join(' '), PASSWORD_STYLE);
      area.centreText(2, [...face.letters].fill('─').join(' '), { fg: 'faint' });
      break;
    case 'wires':
      paintWires(area, face);
      break;
    default:
      paintGadgetPicture(area, face);
  }
}
