// The race as a road that winds from the top left to the flag.

import type { Point } from '../../../../engine/geometry.ts';
import type { Style } from '../../../../ui/terminal/cells.ts';
import type { Size, Surface } from '../../../../ui/terminal/surface.ts';
import { textWidth, truncate } from '../../../../ui/text-width.ts';
import type { Lane, PartyScene } from '../../presenter/party/scene.ts';
import { CHIP_WIDTH, glyphOf, paintChip } from './pawn.ts';
import { squareNow } from './race.ts';

const RUNS = 3;
/** A row of road for each run, and one above it for names. */
export const LEAST_TRACK_HEIGHT = 2 * RUNS;
export const BEST_TRACK_HEIGHT = 3 * RUNS;
/** From the edge to the first square, which leaves room for a chip inside the bend. */
const MARGIN = 2;
const NAME_WIDTH = 10;
const MOST_COMPANIONS = 2;
/** More names than this make a crowd unreadable. */
const MOST_NAMED = 4;
const CROWD = 10;
const MILESTONE = 10;
const ROAD: Style = { fg: 'faint' };

interface Group extends Point {
  lanes: Lane[];
}

class Road {
  private readonly length: number;
  readonly pitch: number;

  constructor(
    { width, height }: Size,
    readonly goal: number,
  ) {
    this.length = width - 2 * MARGIN;
    this.pitch = Math.floor(height / RUNS);
  }

  rowOf(run: number): number {
    return (run + 1) * this.pitch - 1;
  }

  pointOf(square: number): Point {
    const share = Math.min(1, square / Math.max(1, this.goal));
    const along = Math.round(share * (RUNS * this.length - 1));
    const run = Math.floor(along / this.length);
    const across = along % this.length;
    return { x: MARGIN + (run % 2 ? this.length - 1 - across : across), y: this.rowOf(run) };
  }
}

function paintRoad(surface: Surface, road: Road): void {
  const right = surface.width - 1;
  for (let run = 0; run < RUNS; run++) {
    const y = road.rowOf(run);
    surface.text(1, y, '━'.repeat(right - 1), ROAD);
    if (run === 0) continue;
    const [x, top, bottom] = run % 2 ? [right, '┓', '┛'] : [0, '┏', '┗'];
    surface.put(x, y - road.pitch, top, ROAD);
    for (let row = 1; row < road.pitch; row++) surface.put(x, y - row, '┃', ROAD);
    surface.put(x, y, bottom, ROAD);
  }
  surface.put(right, road.rowOf(RUNS - 1), '⚑', { fg: 'accent', bold: true });
}

/** Numbers every tenth square or so, except where a chip would cut the number short. */
function paintMilestones(surface: Surface, road: Road, groups: Group[]): void {
  const step = MILESTONE * Math.ceil(road.goal / MILESTONE ** 2);
  for (let square = 0; square < road.goal - step / 4; square += step) {
    const text = String(square);
    const point = road.pointOf(square);
    const x = Math.min(point.x, surface.width - 1 - text.length);
    const covers = (chip: Point): boolean =>
      chip.y === point.y && chip.x >= x - 1 && chip.x <= x + text.length;
    if (!groups.some(covers)) surface.text(x, point.y, text, { fg: 'muted' });
  }
}

/** Pawns whose chips would overlap share one. It is this player's, or else the best placed. */
function groupsOf(scene: PartyScene, road: Road): Group[] {
  const groups: Group[] = [];
  const mineFirst = [...scene.lanes].sort((one, other) => +other.isMine - +one.isMine);
  for (const lane of mineFirst) {
    const { x, y } = road.pointOf(squareNow(scene, lane));
    const near = groups.find((group) => group.y === y && Math.abs(group.x - x) < CHIP_WIDTH);
    if (near) near.lanes.push(lane);
    else groups.push({ x, y, lanes: [lane] });
  }
  return groups;
}

/** From the fullest to the shortest. */
function labelsOf(surface: Surface, [first, ...others]: Lane[], isNamed: boolean): string[] {
  const name = truncate(first.name, NAME_WIDTH);
  if (others.length === 0) return isNamed ? [name] : [];
  const company =
    others.length > MOST_COMPANIONS
      ? `+${others.length}`
      : others.map(({ pawn }) => glyphOf(surface, pawn)).join(' ');
  return isNamed ? [`${name} ${company}`, company] : [company];
}

/** Each goes above its chip, in the first free row, or is left out. */
function paintLabels(surface: Surface, groups: Group[], rows: number): void {
  const taken: (Point & { end: number })[] = [];
  const isFree = ({ x, y, end }: (typeof taken)[number]): boolean =>
    !taken.some((other) => other.y === y && x <= other.end && other.x <= end);
  const isCrowd = groups.flatMap(({ lanes }) => lanes).length > CROWD;
  for (const [index, group] of groups.entries()) {
    const places = labelsOf(surface, group.lanes, !isCrowd || index < MOST_NAMED).flatMap(
      (text) => {
        const width = textWidth(text);
        const x = Math.max(1, Math.min(group.x - (width >> 1), surface.width - 1 - width));
        return Array.from({ length: rows }, (_, row) => ({
          text,
          x,
          y: group.y - 1 - row,
          end: x + width,
        }));
      },
    );
    const place = places.find(isFree);
    if (!place) continue;
    taken.push(place);
    surface.text(place.x, place.y, place.text, { fg: group.lanes[0].colour, bold: true });
  }
}

export function paintTrack(surface: Surface, scene: PartyScene): void {
  const road = new Road(surface, scene.goal);
  const groups = groupsOf(scene, road);
  paintRoad(surface, road);
  paintMilestones(surface, road, groups);
  for (const { x, y, lanes } of groups) paintChip(surface, x - 1, y, lanes[0].pawn);
  paintLabels(surface, groups, road.pitch - 1);
}
