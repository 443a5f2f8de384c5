import type { Point } from '../../../engine/geometry.ts';
import type { Style } from '../../../ui/terminal/cells.ts';
import type { Rect, Surface } from '../../../ui/terminal/surface.ts';
import { COIN, DOOR, tilesOf } from '../mazes/tiles.ts';
import { bodyColour, type Figure, type Scene, type SceneGhost } from '../presenter/scene.ts';
import type { WallPiece } from '../presenter/walls.ts';
import { Background, type BackgroundArt } from './background.ts';
import { dotOf, type MazeRenderer, type Pitch, poseAt } from './grid.ts';

/** By the sum of the lines that meet. */
const JOINTS = '■╵╴╯╷│╮┤╶╰─┴╭├┬┼';
const LINE_VALUES = { up: 1, left: 2, down: 4, right: 8 };

const GHOST_FACES = ['"', '=', '8', '~'];
const DEATH_FACES = ['O_O', 'x_x', 'x_x', '>.<', '-*-', '* *', '. .'];
const COIN_STYLE: Style = { fg: 'accent' };
const PLAYER_STYLE: Style = { fg: 'black', bg: 'gold', bold: true };
const PLAIN_PLAYER_STYLE: Style = { inverse: true, bold: true };

interface WallGlyph extends Point {
  glyph: string;
}

function glyphsOfPiece(piece: WallPiece, pitch: Pitch): WallGlyph[] {
  const [x, y] = [piece.x * pitch.x, piece.y * pitch.y];
  const joint = piece.lines.reduce((sum, line) => sum + LINE_VALUES[line], 0);
  const glyphs = [{ x, y, glyph: piece.buried ? ' ' : JOINTS[joint] }];
  const goesRight = piece.lines.includes('right');
  if (goesRight || piece.filled) {
    const glyph = goesRight ? '─' : ' ';
    for (let dx = 1; dx < pitch.x; dx++) glyphs.push({ x: x + dx, y, glyph });
  }
  if (piece.lines.includes('down')) {
    for (let dy = 1; dy < pitch.y; dy++) glyphs.push({ x, y: y + dy, glyph: '│' });
  }
  return glyphs;
}

/** Three cells wide, centred on the point. Each look has its own shape as well as its colour. */
export function paintGhostGlyph(surface: Surface, { x, y }: Point, ghost: SceneGhost): void {
  const plain = surface.look.ascii || surface.look.colours === 'none';
  const fg = bodyColour(ghost);
  if (ghost.look === 'eaten') {
    surface.text(x - 1, y, '° °', { fg, bold: true });
  } else if (ghost.look !== 'hunting') {
    const face = ghost.look === 'flashing' ? '!!!' : ';~;';
    surface.text(x - 1, y, face, { fg, bold: true, inverse: !plain });
  } else {
    surface.put(x - 1, y, plain ? '/' : '▟', { fg, bold: true });
    surface.put(x, y, GHOST_FACES[ghost.index], { fg, bold: true, inverse: !plain });
    surface.put(x + 1, y, plain ? '\\' : '▙', { fg, bold: true });
  }
}

export function paintPlayerGlyph(surface: Surface, { x, y }: Point, face: string): void {
  surface.text(x - 1, y, face, surface.look.colours === 'none' ? PLAIN_PLAYER_STYLE : PLAYER_STYLE);
}

function paintPlayer(
  surface: Surface,
  { player, playerLook, endProgress }: Scene,
  pitch: Pitch,
): void {
  const dot = dotOf(player, pitch);
  if (playerLook !== 'caught') {
    const chewing = poseAt(dot) === 0 ? '^_^' : '^o^';
    paintPlayerGlyph(surface, dot, playerLook === 'happy' ? '^v^' : chewing);
    return;
  }
  const face = DEATH_FACES[Math.floor(endProgress * (DEATH_FACES.length - 1))];
  if (endProgress < 2 / 3) paintPlayerGlyph(surface, dot, face);
  else surface.text(dot.x - 1, dot.y, face, { fg: 'gold', bold: true });
}

function paintMarks(surface: Surface, scene: Scene, pellets: readonly Point[], pitch: Pitch): void {
  const put = ({ x, y }: Point, glyph: string, style: Style): void => {
    surface.put(x * pitch.x, y * pitch.y, glyph, style);
  };
  for (const { tiles, colour } of scene.routes) {
    for (const tile of tiles) {
      const onCoin = scene.maze[tile.y][tile.x] === COIN;
      put(tile, onCoin ? '*' : '+', { fg: colour, bold: true });
    }
  }
  for (const tile of pellets) put(tile, scene.pelletsLit ? '●' : '•', COIN_STYLE);
  if (scene.bonus) {
    const { x, y, glyph, colour } = scene.bonus;
    surface.text(x * pitch.x - 1, y * pitch.y, `(${glyph})`, { fg: colour, bold: true });
  }
}

/** The maze in lines and letters, for small windows and for terminals without colour. */
export class GlyphMaze implements MazeRenderer, BackgroundArt {
  readonly columns: number;
  readonly rows: number;
  private readonly pitch: Pitch;
  private readonly background = new Background(this);

  constructor(scale: number) {
    this.columns = 2 * scale;
    this.rows = scale;
    this.pitch = { x: this.columns, y: this.rows };
  }

  paint(surface: Surface, scene: Scene): void {
    const { pitch } = this;
    this.background.paint(surface, scene);
    paintMarks(surface, scene, this.background.pellets, pitch);
    if (!scene.ghostsHidden) {
      for (const ghost of scene.ghosts) paintGhostGlyph(surface, dotOf(ghost, pitch), ghost);
    }
    paintPlayer(surface, scene, pitch);
  }

  extentOf(figure: Figure): Rect {
    const { x, y } = dotOf(figure, this.pitch);
    return { x: x - 1, y, width: 3, height: 1 };
  }

  paintWalls(surface: Surface, { walls, wallColours, maze }: Scene): void {
    const { pitch } = this;
    const style: Style = { fg: wallColours.line };
    if (surface.hasShades && !surface.look.ascii) style.bg = wallColours.fill;
    for (const piece of walls) {
      for (const { x, y, glyph } of glyphsOfPiece(piece, pitch)) surface.put(x, y, glyph, style);
    }
    const door = (surface.look.ascii ? '=' : '┄').repeat(2 * pitch.x - 1);
    for (const { x, y } of tilesOf(maze, DOOR)) {
      surface.text((x - 1) * pitch.x + 1, y * pitch.y, door, { fg: 'pink' });
    }
  }

  paintCoin(surface: Surface, { x, y }: Point, present: boolean): void {
    surface.put(x * this.columns, y * this.rows, present ? '·' : ' ', COIN_STYLE);
  }
}
