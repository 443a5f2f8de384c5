import type { Style } from '../../../../ui/terminal/cells.ts';
import type { Surface } from '../../../../ui/terminal/surface.ts';
import { truncate } from '../../../../ui/text-width.ts';
import { type Lane, packLabel, splitLanes } from '../../presenter/party/scene.ts';

const PLACE_WIDTH = 5;
const SQUARE_WIDTH = 5;
const STEP_WIDTH = 22;
/** Rows of a step, by place. */
const STEP_HEIGHTS = [7, 5, 4];
export const PODIUM_HEIGHT = 10;

/** Draws a lane's label, and returns its track. */
function trackOf(row: Surface, label: string, style: Style): Surface {
  const x = PLACE_WIDTH + Math.min(17, row.width >> 2);
  row.text(PLACE_WIDTH, 0, truncate(label, x - PLACE_WIDTH - 1), style);
  const track = row.part({ x, y: 0, width: row.width - x - SQUARE_WIDTH, height: 1 });
  track.fill({ fg: 'faint' }, '·');
  track.put(track.width - 1, 0, '★', { fg: 'accent' });
  return track;
}

function columnOf(track: Surface, { share }: Lane): number {
  return Math.round(share * (track.width - 1));
}

function paintLane(row: Surface, lane: Lane): void {
  const style = { fg: lane.colour, bold: lane.isMine };
  if (lane.isMine) row.put(0, 0, '▶', style);
  row.text(1, 0, String(lane.place).padStart(3), { fg: 'muted' });
  const track = trackOf(row, lane.name, style);
  track.text(0, 0, `${'━'.repeat(columnOf(track, lane))}●`, style);
  row.text(row.width - SQUARE_WIDTH + 1, 0, String(lane.square), style);
}

export function paintRace(surface: Surface, lanes: Lane[]): void {
  const row = (y: number): Surface => surface.part({ x: 0, y, width: surface.width, height: 1 });
  const { front, pack } = splitLanes(lanes, surface.height);
  for (const [y, lane] of front.entries()) paintLane(row(y), lane);
  if (pack.length === 0) return;
  const track = trackOf(row(front.length), packLabel(pack), { fg: 'muted' });
  for (const lane of pack) track.put(columnOf(track, lane), 0, '●', { fg: lane.colour });
}

function paintStep(column: Surface, lane: Lane): void {
  const height = STEP_HEIGHTS[lane.place - 1];
  const y = column.height - height;
  if (lane.place === 1) column.centreText(y - 2, '★ ★ ★', { fg: 'accent' });
  column.centreText(y - 1, truncate(lane.name, column.width - 2), { fg: lane.colour, bold: true });
  const step = column.part({ x: 0, y, width: column.width, height });
  const inside = step.frame({ fg: lane.colour }, lane.placing, { fg: lane.colour, bold: true });
  const top = (inside.height - 2) >> 1;
  inside.centreText(top, lane.score, { bold: true });
  inside.centreText(top + 1, lane.time, { fg: 'muted' });
}

export function paintPodium(surface: Surface, podium: Lane[]): void {
  const width = Math.min(STEP_WIDTH, Math.floor(surface.width / 3));
  const left = (surface.width - width * podium.length) >> 1;
  for (const [index, lane] of podium.entries()) {
    paintStep(surface.part({ x: left + index * width, y: 0, width, height: PODIUM_HEIGHT }), lane);
  }
}
