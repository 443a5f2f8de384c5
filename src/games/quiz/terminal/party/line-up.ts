// Before the first roll: a player's choice of pawn or team, or everyone for the projector.

import type { Locator } from '../../../../ui/terminal/painter.ts';
import { contains, type Rect, type Surface } from '../../../../ui/terminal/surface.ts';
import { textWidth, truncate } from '../../../../ui/text-width.ts';
import type { Pawn } from '../../presenter/party/pawns.ts';
import { type PickerOption, type PickerRow, sizeLabel } from '../../presenter/party/picker.ts';
import { type Lane, moreLabel, type PartyScene } from '../../presenter/party/scene.ts';
import type { Target } from '../../presenter/scene.ts';
import { CHIP_WIDTH, glyphOf, paintChip } from './pawn.ts';

const GAP = 2;
const MOST_NAME_WIDTH = 14;
/** A picker's row: its label, the pawns, their names, and a note or a gap. */
const PICKER_HEIGHT = 4;

/** Names run on from row to row. The last row ends with how many did not fit. */
function paintNames(
  area: Surface,
  people: { name: string; pawn: Pawn }[],
  hasGlyphs: boolean,
): void {
  const reserve = textWidth(moreLabel(people.length)) + GAP;
  let [x, y] = [0, 0];
  for (const [index, { name, pawn }] of people.entries()) {
    const short = truncate(name, MOST_NAME_WIDTH);
    const text = hasGlyphs ? `${glyphOf(area, pawn)} ${short}` : short;
    const isLastRow = (): boolean => y >= area.height - 1;
    if (x + textWidth(text) > area.width && !isLastRow()) [x, y] = [0, y + 1];
    const room = area.width - (isLastRow() && index < people.length - 1 ? reserve : 0);
    if (x + textWidth(text) > room) {
      area.text(x, y, moreLabel(people.length - index), { fg: 'muted' });
      return;
    }
    x = area.text(x, y, text, { fg: pawn.colour }) + GAP;
  }
}

/** A class that fits gets a grid of chips, and a larger one a list. */
function paintPlayers(area: Surface, lanes: Lane[]): void {
  const columns = Math.max(1, Math.floor(area.width / (CHIP_WIDTH + 1 + MOST_NAME_WIDTH)));
  const rows = Math.ceil(lanes.length / columns);
  if (rows > area.height) {
    paintNames(area, lanes, true);
    return;
  }
  const pitch = 2 * rows <= area.height + 1 ? 2 : 1;
  const top = (area.height - (rows - 1) * pitch - 1) >> 1;
  const width = Math.floor(area.width / columns);
  for (const [index, { name, pawn }] of lanes.entries()) {
    const y = top + pitch * Math.floor(index / columns);
    const x = paintChip(area, (index % columns) * width, y, pawn) + 1;
    area.text(x, y, truncate(name, MOST_NAME_WIDTH - 1), { fg: pawn.colour, bold: true });
  }
}

function paintTeams(area: Surface, teams: Lane[]): void {
  const height = Math.max(1, Math.floor(area.height / teams.length));
  for (const [index, { pawn, name, team, isMine }] of teams.entries()) {
    const block = area.part({ x: 0, y: index * height, width: area.width, height });
    const x = paintChip(block, 0, 0, pawn) + 1;
    const end = block.text(x, 0, name, { fg: pawn.colour, bold: true, underline: isMine });
    block.text(end + GAP, 0, sizeLabel(team?.size ?? 0), { fg: 'muted' });
    const members = (team?.names ?? []).map((member) => ({ name: member, pawn }));
    const below = { x, y: 1, width: block.width - x, height: height - 1 };
    paintNames(block.part(below), members, false);
  }
}

function paintOption(cell: Surface, { pawn, label, note, isChosen }: PickerOption): void {
  const x = (cell.width - CHIP_WIDTH) >> 1;
  paintChip(cell, x, 0, pawn);
  if (isChosen) {
    cell.put(x - 1, 0, '▶', { fg: 'accent', bold: true });
    cell.put(x + CHIP_WIDTH, 0, '◀', { fg: 'accent', bold: true });
  }
  cell.centreText(1, label, isChosen ? { bold: true } : { fg: 'muted' });
  if (note) cell.centreText(2, note, { fg: 'muted' });
}

function paintPicker(area: Surface, rows: PickerRow[]): Locator<Target> {
  const height = Math.min(PICKER_HEIGHT + 1, Math.floor(area.height / rows.length));
  const top = (area.height - height * rows.length) >> 1;
  const cells: { rect: Rect; target: number }[] = [];
  for (const [row, { label, options }] of rows.entries()) {
    const y = top + row * height;
    area.centreText(y, label, { fg: 'accent', bold: true });
    const width = Math.floor(area.width / options.length);
    for (const [column, option] of options.entries()) {
      const cell = area.part({ x: column * width, y: y + 1, width, height: PICKER_HEIGHT - 1 });
      paintOption(cell, option);
      cells.push({ rect: cell.area, target: option.target });
    }
  }
  return (position) => cells.find(({ rect }) => contains(rect, position))?.target;
}

/** The locator takes positions on the whole screen. */
export function paintLineUp(surface: Surface, scene: PartyScene): Locator<Target> | undefined {
  const framed = surface.frame({ fg: scene.active.colour }, scene.title);
  const inside = framed.part({ x: 1, y: 0, width: framed.width - 2, height: framed.height });
  if (scene.picker.length > 0) return paintPicker(inside, scene.picker);
  if (scene.lanes[0]?.team) paintTeams(inside, scene.lanes);
  else paintPlayers(inside, scene.lanes);
  return undefined;
}
