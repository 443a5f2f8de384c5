// Draws the maze with at least one glyph to a tile, in box-drawing characters. The smaller scales
// are in pixels.ts.
import { type Point, STEP } from '../../../engine/geometry.ts';
import type { Colour } from '../../../ui/palette.ts';
import type { Style } from '../../../ui/terminal/cells.ts';
import type { Look, Rect, Surface } from '../../../ui/terminal/surface.ts';
import { Mark } from '../grid/overlay.ts';
import { isCellTile, isMudAt, markAt, terrainAt, tileOf } from '../grid/tiles.ts';
import {
  END_PIECES,
  MARK_COLOURS,
  type PaneScene,
  placedPieces,
  type VisibleMark,
} from '../presenter/scene.ts';
import { endAt } from '../rules/edit.ts';
import { isPlain, type Scale, wallSize } from './scales.ts';

// Indexed by arms: 1 up, 2 left, 4 down, 8 right.
const LIGHT = ' ╵╴╯╷│╮┤╶╰─┴╭├┬┼';
const HEAVY = '•╹╸┛╻┃┓┫╺┗━┻┏┣┳╋';
const DOUBLE = '•║═╝║║╗╣═╚═╩╔╠╦╬';
const ARMS = [STEP.up, STEP.left, STEP.down, STEP.right];
const [VERTICAL, HORIZONTAL] = [0b0101, 0b1010];

const LINES: Partial<Record<VisibleMark, string>> = { [Mark.path]: HEAVY, [Mark.shortest]: DOUBLE };
const DOTS: Readonly<Record<VisibleMark, string>> = {
  [Mark.visited]: '·',
  [Mark.frontier]: '+',
  [Mark.path]: 'o',
  [Mark.shortest]: '*',
};

/** Without colour a path drawn as a line would pass for a wall. */
function lineGlyphs(mark: VisibleMark, look: Look): string | undefined {
  return isPlain(look) ? undefined : LINES[mark];
}

export function sampleOf(mark: VisibleMark, look: Look): string {
  if (mark === Mark.visited && !isPlain(look)) return '•';
  // In ASCII a plus is a corner of the walls.
  if (mark === Mark.frontier && look.ascii) return '?';
  return lineGlyphs(mark, look)?.[HORIZONTAL] ?? DOTS[mark];
}

function armsOf(tile: Point, joins: (x: number, y: number) => boolean): number {
  return ARMS.reduce((arms, { x, y }, side) => arms | (+joins(tile.x + x, tile.y + y) << side), 0);
}

function middleOf({ x, y, width, height }: Rect): Point {
  return { x: x + ((width - 1) >> 1), y: y + ((height - 1) >> 1) };
}

export class GlyphPainter {
  constructor(
    private readonly surface: Surface,
    private readonly scene: PaneScene,
    private readonly scale: Scale,
    private readonly scroll: Point,
  ) {}

  paint(): void {
    const { surface, scale, scroll, scene } = this;
    const tilesTo = (end: number, pitch: number, cells: number): number =>
      2 * Math.min(cells, Math.ceil(end / pitch));
    const right = tilesTo(scroll.x + surface.width, scale.width, scene.grid.width);
    const bottom = tilesTo(scroll.y + surface.height, scale.height, scene.grid.height);
    for (let y = 2 * Math.floor(scroll.y / scale.height); y <= bottom; y++) {
      for (let x = 2 * Math.floor(scroll.x / scale.width); x <= right; x++) {
        this.paintTile({ x, y });
      }
    }
    for (const piece of placedPieces(scene)) this.paintPiece(piece, piece.letter, piece.colour);
    if (scene.head) this.paintPiece(scene.head, '@');
    this.paintCursor();
  }

  private rectOf(tile: Point): Rect {
    const { scale, scroll } = this;
    const wall = wallSize(this.scene, scale);
    return {
      x: (tile.x >> 1) * scale.width + (tile.x & 1) * wall.width - scroll.x,
      y: (tile.y >> 1) * scale.height + (tile.y & 1) * wall.height - scroll.y,
      width: tile.x & 1 ? scale.width - wall.width : wall.width,
      height: tile.y & 1 ? scale.height - wall.height : wall.height,
    };
  }

  private paintTile(tile: Point): void {
    const terrain = terrainAt(this.scene.grid, tile.x, tile.y);
    if (isMudAt(this.scene.grid, tile.x, tile.y)) {
      this.surface.part(this.rectOf(tile)).fill({ fg: 'orange' }, '~');
    }
    if (terrain === 'floor') this.paintMark(tile);
    else if (terrain === 'wall') this.paintWall(tile);
    else this.surface.part(this.rectOf(tile)).fill({ fg: 'faint' }, '░');
  }

  private paintWall(tile: Point): void {
    const area = this.surface.part(this.rectOf(tile));
    if (this.scene.walls === 'blocks' || isCellTile(tile.x, tile.y)) {
      area.fill({ fg: 'faint' }, '█');
      return;
    }
    const isWall = (x: number, y: number): boolean => terrainAt(this.scene.grid, x, y) === 'wall';
    const isPost = !((tile.x | tile.y) & 1);
    const arms = isPost ? armsOf(tile, isWall) : [VERTICAL, HORIZONTAL][tile.x & 1];
    area.fill({ fg: 'muted' }, LIGHT[arms]);
  }

  private paintMark(tile: Point): void {
    const { grid, overlays } = this.scene;
    const overlay = overlays.findLast((each) => markAt(grid, each, tile.x, tile.y) !== Mark.none);
    if (!overlay) return;
    const mark = markAt(grid, overlay, tile.x, tile.y) as VisibleMark;
    const style = { fg: MARK_COLOURS[mark], bold: mark === Mark.shortest };
    const lines = lineGlyphs(mark, this.surface.look);
    const rect = this.rectOf(tile);
    if (lines) {
      const joins = (x: number, y: number): boolean => markAt(grid, overlay, x, y) === mark;
      const arms = isCellTile(tile.x, tile.y)
        ? armsOf(tile, joins)
        : [HORIZONTAL, VERTICAL][tile.x & 1];
      this.paintLine(rect, arms, lines, style);
    } else if (LINES[mark] || isCellTile(tile.x, tile.y)) {
      const { x, y } = middleOf(rect);
      this.surface.put(x, y, sampleOf(mark, this.surface.look), style);
    }
  }

  private paintLine(rect: Rect, arms: number, lines: string, style: Style): void {
    const { surface } = this;
    const middle = middleOf(rect);
    for (let x = rect.x; x < rect.x + rect.width; x++) {
      if (arms & (x < middle.x ? 2 : 8)) surface.put(x, middle.y, lines[HORIZONTAL], style);
    }
    for (let y = rect.y; y < rect.y + rect.height; y++) {
      if (arms & (y < middle.y ? 1 : 4)) surface.put(middle.x, y, lines[VERTICAL], style);
    }
    surface.put(middle.x, middle.y, lines[arms], style);
  }

  private paintCursor(): void {
    const { cursor, grid } = this.scene;
    if (!cursor) return;
    const tile = tileOf(cursor);
    const rect = this.rectOf(tile);
    if (cursor.side) {
      const glyph = terrainAt(grid, tile.x, tile.y) === 'wall' ? '#' : ':';
      this.surface.part(rect).fill({ fg: 'accent', bold: true, inverse: true }, glyph);
      return;
    }
    const end = endAt(this.scene, cursor);
    const { x, y } = middleOf(rect);
    const style: Style = {
      fg: end ? END_PIECES[end].colour : 'accent',
      bold: true,
      inverse: !!end,
    };
    if (rect.width > 2) this.surface.put(x - 1, y, '[', style);
    else if (!end) this.surface.put(x, y, '[', style);
    this.surface.put(x + 1, y, ']', style);
  }

  private paintPiece(cell: Point, letter: string, fg?: Colour): void {
    const style = { fg, bold: true, inverse: true };
    const rect = this.rectOf(tileOf(cell));
    const { x, y } = middleOf(rect);
    if (rect.width > 2) this.surface.put(x - 1, y, ' ', style);
    this.surface.text(x, y, rect.width > 1 ? `${letter} ` : letter, style);
  }
}
