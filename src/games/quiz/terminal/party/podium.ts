// The podium, whose steps fill from the third to the first, and then everyone's lanes.

import type { Surface } from '../../../../ui/terminal/surface.ts';
import { truncate } from '../../../../ui/text-width.ts';
import {
  isAnnounced,
  type Lane,
  type PartyScene,
  PODIUM_STEPS,
} from '../../presenter/party/scene.ts';
import { CHIP_WIDTH, glyphOf, paintChip } from './pawn.ts';
import { paintLanes } from './race.ts';

const STEP_WIDTH = 22;
/** Rows of a step, by place. */
const STEP_HEIGHTS = [7, 5, 4];
const PODIUM_HEIGHT = 10;

function paintStep(column: Surface, lane: Lane, isShown: boolean): void {
  const height = STEP_HEIGHTS[lane.place - 1];
  const y = column.height - height;
  const step = column.part({ x: 0, y, width: column.width, height });
  const style = { fg: isShown ? lane.colour : 'muted', bold: true } as const;
  const inside = step.frame({ fg: isShown ? lane.colour : 'faint' }, lane.placing, style);
  const top = (inside.height - 2) >> 1;
  if (!isShown) {
    inside.centreText(top, '?', style);
    return;
  }
  if (lane.place === 1) {
    column.centreText(y - 3, Array(5).fill(glyphOf(column, lane.pawn)).join('  '), {
      fg: 'accent',
    });
  }
  column.centreText(y - 2, truncate(lane.name, column.width - 2), style);
  paintChip(column, (column.width - CHIP_WIDTH) >> 1, y - 1, lane.pawn);
  inside.centreText(top, lane.score, { bold: true });
  inside.centreText(top + 1, lane.time, { fg: 'muted' });
}

export function paintEnding(surface: Surface, scene: PartyScene, podium: Lane[]): void {
  const rows = Math.min(scene.lanes.length, surface.height - PODIUM_HEIGHT - 1);
  const { width } = surface;
  const whole = surface.part(surface.centred({ width, height: PODIUM_HEIGHT + 1 + rows }));
  const stepWidth = Math.min(STEP_WIDTH, Math.floor(width / PODIUM_STEPS));
  const left = (width - stepWidth * podium.length) >> 1;
  for (const [index, lane] of podium.entries()) {
    const column = { x: left + index * stepWidth, y: 0, width: stepWidth, height: PODIUM_HEIGHT };
    paintStep(whole.part(column), lane, isAnnounced(scene, lane));
  }
  if (scene.podiumStage < PODIUM_STEPS) return;
  paintLanes(whole.part({ x: 0, y: PODIUM_HEIGHT + 1, width, height: rows }), scene);
}
