import type { Style } from '../../../ui/terminal/cells.ts';
import type { Surface } from '../../../ui/terminal/surface.ts';
import type { CompassFace } from '../modules/compass.ts';
import type { FuseFace } from '../modules/fuse.ts';
import { linkLabel, type RelayFace } from '../modules/relay.ts';
import type { SwitchesFace } from '../modules/switches.ts';
import { MAX_BAR, type ValveFace } from '../modules/valve.ts';

/** The modules beyond the classic three. */
type Gadget = SwitchesFace | FuseFace | RelayFace | CompassFace | ValveFace;

const ARROWS = { N: '↑', E: '→', S: '↓', W: '←' };
const LABEL: Style = { fg: 'muted' };
const READING: Style = { bold: true };
const SWITCH: Style = { fg: 'purple', bold: true };
const FUSE: Style = { fg: 'orange', bold: true };
const COMPASS: Style = { fg: 'cyan', bold: true };
const VALVE: Style = { fg: 'pink', bold: true };

function summaryOf(face: Gadget): [shown: string, style: Style] {
  switch (face.type) {
    case 'switches':
      return [[...face.switches].map((way) => (way === 'u' ? '▲' : '▼')).join(' '), SWITCH];
    case 'fuse':
      return [`${face.amps}A ×${face.errors}`, FUSE];
    case 'relay':
      return [`${face.lamp} ${face.digit} ${linkLabel(face)}`, { fg: face.lamp, bold: true }];
    case 'compass':
      return [`${face.start} ${face.moves.join(' ')}`, COMPASS];
    case 'valve':
      return [`${face.sound} ${face.bar} bar`, VALVE];
  }
}

export function paintGadgetLine(area: Surface, face: Gadget): void {
  const [shown, style] = summaryOf(face);
  // Only a green relay with a three-digit link and a reminder can be too long.
  area.text(0, 0, shown.length > area.width ? shown.replace('green', 'grn') : shown, style);
}

function paintSwitches(area: Surface, { switches }: SwitchesFace): void {
  [...switches].forEach((way, index) => {
    const x = index * 3 + 2;
    area.text(x, 0, way === 'u' ? '▲' : '·', way === 'u' ? SWITCH : LABEL);
    area.text(x - 1, 1, `[${index + 1}]`, LABEL);
    area.text(x, 2, way === 'd' ? '▼' : '·', way === 'd' ? SWITCH : LABEL);
  });
}

function paintFuse(area: Surface, { amps, errors }: FuseFace): void {
  area.centreText(0, '┌┬────────┬┐', LABEL);
  area.centreText(1, '━━┥│        │┝━━', LABEL);
  area.centreText(1, `${amps} A`, FUSE);
  area.centreText(2, '└┴────────┴┘', LABEL);
  area.centreText(2, ` ×${errors} `, { fg: errors > 0 ? 'bad' : 'text', bold: true });
}

function paintRelay(area: Surface, face: RelayFace): void {
  area.text(1, 0, `● ${face.lamp}`, { fg: face.lamp, bold: true });
  area.text(13, 0, '╭───╮', LABEL);
  area.text(1, 1, '╭───────────┤   │', LABEL);
  area.text(15, 1, String(face.digit), READING);
  area.text(1, 2, '╰→          ╰───╯', LABEL);
  area.text(4, 2, linkLabel(face), READING);
}

function paintCompass(area: Surface, { start, moves }: CompassFace): void {
  area.text(1, 0, '╭─N──╮', LABEL);
  area.text(1, 1, '│    │', LABEL);
  area.text(1, 2, '╰────╯', LABEL);
  area.text(3, 1, start, READING);
  moves.forEach((move, index) => {
    area.text(9 + index * 3, 1, move, COMPASS);
    area.text(9 + index * 3, 2, ARROWS[move], LABEL);
  });
}

function paintValve(area: Surface, { sound, bar }: ValveFace): void {
  area.centreText(0, `~ ${sound} ~`, VALVE);
  area.text(2, 1, '══╡         ╞══', LABEL);
  area.meter(5, 1, MAX_BAR, bar / MAX_BAR, VALVE);
  area.centreText(2, `${bar} bar`, READING);
}

export function paintGadgetPicture(area: Surface, face: Gadget): void {
  if (face.type === 'switches') paintSwitches(area, face);
  else if (face.type === 'fuse') paintFuse(area, face);
  else if (face.type === 'relay') paintRelay(area, face);
  else if (face.type === 'compass') paintCompass(area, face);
  else paintValve(area, face);
}
