// Draws a duel's track: as tiles in one of three sizes, or as two plain lanes.

import type { Point } from '../../../../engine/geometry.ts';
import { t } from '../../../../ui/language.ts';
import type { Style } from '../../../../ui/terminal/cells.ts';
import type { Size, Surface } from '../../../../ui/terminal/surface.ts';
import { textWidth, truncate } from '../../../../ui/text-width.ts';
import {
  columnsOf,
  type DuelScene,
  markOf,
  type Pawn,
  placeOf,
  squareLabel,
} from '../../presenter/duel/scene.ts';
import { type Mark, SIGNS } from '../../presenter/scene.ts';
import { dieSize, LARGE_DIE, paintDie, SMALL_DIE } from '../die.ts';

/** One size of the board. */
export interface TrackScale {
  tile: Size;
  /** `#` stands for the player's number. */
  pawn: string[];
  asciiPawn: string[];
  die: Point;
}

/** Largest first. */
export const SCALES: TrackScale[] = [
  {
    tile: { width: 12, height: 5 },
    pawn: ['  ●  ', ' ▐#▌ ', '▄███▄'],
    asciiPawn: ['  O  ', ' |#| ', '/___\\'],
    die: LARGE_DIE,
  },
  {
    tile: { width: 8, height: 4 },
    pawn: [' ● ', '▟#▙'],
    asciiPawn: [' O ', '/#\\'],
    die: SMALL_DIE,
  },
  { tile: { width: 6, height: 3 }, pawn: ['P#'], asciiPawn: ['P#'], die: SMALL_DIE },
];

const TRACK_ROWS = 2;
const DIE_GAP = 1;

/** The track and the die, with a line for the players beneath. */
export function boardSize(scale: TrackScale, goal: number): Size {
  const track = columnsOf(goal, TRACK_ROWS) * scale.tile.width;
  return {
    width: track + DIE_GAP + dieSize(scale.die).width,
    height: TRACK_ROWS * scale.tile.height + 1,
  };
}

function chipStyle(pawn: Pawn): Style {
  return { fg: pawn.colour, inverse: true, bold: true };
}

function paintPawn(tile: Surface, pawn: Pawn, scale: TrackScale): void {
  const rows = tile.look.ascii ? scale.asciiPawn : scale.pawn;
  const left = (pawn.number - 1) * rows[0].length;
  rows.forEach((row, y) => {
    [...row].forEach((mark, x) => {
      const style = mark === '#' || mark === 'P' ? chipStyle(pawn) : { fg: pawn.colour };
      tile.put(left + x, y, mark === '#' ? String(pawn.number) : mark, style);
    });
  });
}

const MARK_COLOURS: Record<Mark, Style> = {
  right: { fg: 'good', bg: 'tintGood' },
  wrong: { fg: 'bad', bg: 'tintBad' },
  goal: { fg: 'accent', bg: 'tintAccent' },
};

/** Whole boxes side by side are hard to read in ASCII, so there a tile is a pair of brackets. */
function outline(tile: Surface, style: Style): Surface {
  if (!tile.look.ascii) return tile.frame(style);
  const inside = { x: 1, y: 1, width: tile.width - 2, height: tile.height - 2 };
  for (let y = 1; y <= inside.height; y++) tile.text(0, y, `[${' '.repeat(inside.width)}]`, style);
  return tile.part(inside);
}

/** Points from a square to the next. */
function arrowOn(square: number, goal: number): string {
  const columns = columnsOf(goal, TRACK_ROWS);
  const [here, next] = [placeOf(square, columns), placeOf(square + 1, columns)];
  if (next.y > here.y) return '↓';
  return next.x > here.x ? '›' : '‹';
}

function paintTile(tile: Surface, scene: DuelScene, square: number, scale: TrackScale): void {
  const mark = markOf(scene, square);
  const { fg, bg }: Style = mark ? MARK_COLOURS[mark] : { fg: 'faint' };
  const sign = mark ? SIGNS[mark] : arrowOn(square, scene.goal);
  const style = { fg, bold: mark !== undefined };
  const inside = outline(tile, { fg });
  tile.text(2, 0, squareLabel(square), mark ? style : { fg: 'muted' });
  if (tile.hasShades) inside.fill({ bg });
  const pawns = scene.pawns.filter((pawn) => pawn.square === square);
  for (const pawn of pawns) paintPawn(inside, pawn, scale);
  if (pawns.length === 0) inside.centreText((inside.height - 1) >> 1, sign, style);
  else if (mark) tile.put(2, tile.height - 1, sign, style);
}

function paintPlayers(line: Surface, { pawns }: DuelScene): void {
  const width = Math.floor(line.width / pawns.length);
  pawns.forEach((pawn, index) => {
    let x = index * width;
    x = line.text(x, 0, pawn.active ? '▶ ' : '  ', { fg: pawn.colour });
    x = line.text(x, 0, `P${pawn.number}`, chipStyle(pawn));
    const name = truncate(pawn.name, width - textWidth(pawn.score) - 8);
    x = line.text(x + 1, 0, name, { fg: pawn.colour, bold: pawn.active });
    line.text(x + 2, 0, pawn.score, { fg: 'muted' });
  });
}

export function paintBoard(surface: Surface, scene: DuelScene, scale: TrackScale): void {
  const { tile } = scale;
  const columns = columnsOf(scene.goal, TRACK_ROWS);
  for (let square = 0; square <= scene.goal; square++) {
    const place = placeOf(square, columns);
    const area = { ...tile, x: place.x * tile.width, y: place.y * tile.height };
    paintTile(surface.part(area), scene, square, scale);
  }
  const die = dieSize(scale.die);
  const bottom = surface.height - 1;
  const corner = { x: surface.width - die.width, y: (bottom - die.height) >> 1 };
  paintDie(surface.part({ ...die, ...corner }), scene, scale.die);
  if (!scene.die.rolling) {
    const caption = surface.part({ ...die, x: corner.x, y: corner.y + die.height });
    const text = t('quiz.duel.rolled', 'Rolled {roll}', { roll: scene.die.face });
    caption.centreText(0, text, { fg: 'muted' });
  }
  paintPlayers(surface.part({ x: 0, y: bottom, width: corner.x, height: 1 }), scene);
}

export const LANES_HEIGHT = 2;

/** A lane a player, for when a long question needs the room. */
export function paintLanes(surface: Surface, { pawns, goal }: DuelScene): void {
  const nameWidth = 13;
  const step = Math.floor((surface.width - nameWidth - 3) / (goal + 1));
  pawns.forEach((pawn, y) => {
    const columnOf = (square: number): number => nameWidth + 3 + square * step;
    const name = `${pawn.active ? '▶' : ' '} ${truncate(pawn.name, nameWidth)}`;
    surface.text(0, y, name, { fg: pawn.colour, bold: pawn.active });
    surface.text(columnOf(0), y, '━'.repeat(pawn.square * step), { fg: pawn.colour });
    for (let square = pawn.square; square < goal; square++) {
      surface.put(columnOf(square), y, '·', { fg: 'muted' });
    }
    surface.put(columnOf(goal), y, '★', { fg: 'accent' });
    surface.text(columnOf(pawn.square), y, `P${pawn.number}`, chipStyle(pawn));
  });
}
