// The race as a list, best first: with a straight lane for each pawn, or as a table.

import type { Style } from '../../../../ui/terminal/cells.ts';
import type { Surface } from '../../../../ui/terminal/surface.ts';
import { textWidth, truncate } from '../../../../ui/text-width.ts';
import type { Highlight } from '../../presenter/party/highlights.ts';
import { type Lane, moreLabel, type PartyScene, splitLanes } from '../../presenter/party/scene.ts';
import { CHIP_WIDTH, glyphOf, paintChip } from './pawn.ts';

const PLACE_WIDTH = 5;
const MOST_NAME_WIDTH = 17;
/** The square, and the places gained or lost. */
const FIGURES_WIDTH = 10;
const HIGHLIGHT_GAP = 3;

export function squareNow({ moved }: PartyScene, { from, square }: Lane): number {
  return from + moved * (square - from);
}

/** While the pawns move, the list has the order from before, so that overtaking shows. */
function listed({ lanes, moved }: PartyScene): Lane[] {
  if (moved === 1) return lanes;
  return lanes
    .map((lane) => ({ ...lane, place: lane.place + lane.climbed, climbed: 0 }))
    .sort((one, other) => one.place - other.place || one.seat - other.seat);
}

function styleOf({ colour, isMine }: Lane): Style {
  return { fg: colour, bold: isMine };
}

/** Draws what stands at both ends of a row. */
function paintFigures(row: Surface, scene: PartyScene, lane: Lane): void {
  const { place, climbed, isMine } = lane;
  if (isMine) row.put(0, 0, '▶', styleOf(lane));
  row.text(1, 0, String(place).padStart(3), { fg: 'muted' });
  const square = String(Math.round(squareNow(scene, lane))).padStart(4);
  const end = row.text(row.width - FIGURES_WIDTH, 0, square, styleOf(lane));
  if (climbed > 0) row.text(end + 1, 0, `▲${climbed}`, { fg: 'good', bold: true });
  if (climbed < 0) row.text(end + 1, 0, `▼${-climbed}`, { fg: 'muted' });
}

/** Draws a lane's label, and returns its road. */
function roadOf(row: Surface, label: string, style: Style): Surface {
  const x = PLACE_WIDTH + Math.min(MOST_NAME_WIDTH, row.width >> 2);
  row.text(PLACE_WIDTH, 0, truncate(label, x - PLACE_WIDTH - 1), style);
  const road = row.part({ x, y: 0, width: row.width - x - FIGURES_WIDTH, height: 1 });
  road.fill({ fg: 'faint' }, '·');
  road.put(road.width - 1, 0, '⚑', { fg: 'accent' });
  return road;
}

function columnOf(road: Surface, scene: PartyScene, lane: Lane): number {
  const share = squareNow(scene, lane) / Math.max(1, scene.goal);
  return Math.round(share * (road.width - CHIP_WIDTH));
}

export function paintLanes(surface: Surface, scene: PartyScene): void {
  const { front, pack } = splitLanes(listed(scene), surface.height);
  for (const [y, lane] of front.entries()) {
    const row = surface.row(y);
    paintFigures(row, scene, lane);
    const road = roadOf(row, lane.name, styleOf(lane));
    const end = road.text(0, 0, '━'.repeat(columnOf(road, scene, lane)), styleOf(lane));
    paintChip(road, end, 0, lane.pawn);
  }
  if (pack.length === 0) return;
  const road = roadOf(surface.row(front.length), moreLabel(pack.length), { fg: 'muted' });
  for (const lane of pack) {
    road.put(columnOf(road, scene, lane) + 1, 0, glyphOf(road, lane.pawn), { fg: lane.colour });
  }
}

export function paintTable(surface: Surface, scene: PartyScene): void {
  const { front, pack } = splitLanes(listed(scene), surface.height);
  for (const [y, lane] of front.entries()) {
    const row = surface.row(y);
    paintFigures(row, scene, lane);
    const label = `${glyphOf(row, lane.pawn)} ${lane.name}`;
    row.text(
      PLACE_WIDTH,
      0,
      truncate(label, row.width - PLACE_WIDTH - FIGURES_WIDTH),
      styleOf(lane),
    );
  }
  if (pack.length > 0)
    surface.text(PLACE_WIDTH, front.length, moreLabel(pack.length), { fg: 'muted' });
}

/** As many as fit in one row. */
export function paintHighlights(row: Surface, highlights: Highlight[]): void {
  let x = 1;
  for (const { pawn, text } of highlights) {
    const shown = `${glyphOf(row, pawn)} ${text}`;
    if (x > 1 && x + textWidth(shown) > row.width) continue;
    x = row.text(x, 0, truncate(shown, row.width - x), { fg: pawn.colour, bold: true });
    x += HIGHLIGHT_GAP;
  }
}
