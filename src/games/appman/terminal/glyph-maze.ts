// The maze in lines and letters, for small windows and for terminals without colour.
import type { Point } from '../../../engine/geometry.ts';
import type { Style } from '../../../ui/terminal/cells.ts';
import type { Rect, Surface } from '../../../ui/terminal/surface.ts';
import { COIN, DOOR, tilesOf } from '../mazes/tiles.ts';
import {
  bodyColour,
  type Ending,
  type Figure,
  type Scene,
  type SceneGhost,
  type WallPiece,
} from '../presenter/scene.ts';
import { MazeRenderer, poseAt } from './renderer.ts';

/** By the sum of the lines that meet. */
const JOINTS = '■╵╴╯╷│╮┤╶╰─┴╭├┬┼';
const LINE_VALUES = { up: 1, left: 2, down: 4, right: 8 };

const GHOST_FACES = ['"', '=', '8', '~'];
const DEATH_FACES = ['O_O', 'x_x', 'x_x', '>.<', '-*-', '* *', '. .'];
const COIN_STYLE: Style = { fg: 'accent' };
const PLAYER_STYLE: Style = { fg: 'black', bg: 'gold', bold: true };
const PLAIN_PLAYER_STYLE: Style = { inverse: true, bold: true };

function paintWall(surface: Surface, piece: WallPiece, cells: Point, style: Style): void {
  const [x, y] = [piece.x * cells.x, piece.y * cells.y];
  const joint = piece.lines.reduce((sum, line) => sum + LINE_VALUES[line], 0);
  surface.put(x, y, piece.buried ? ' ' : JOINTS[joint], style);
  const goesRight = piece.lines.includes('right');
  if (goesRight || piece.filled) {
    surface.text(x + 1, y, (goesRight ? '─' : ' ').repeat(cells.x - 1), style);
  }
  if (piece.lines.includes('down')) {
    for (let dy = 1; dy < cells.y; dy++) surface.put(x, y + dy, '│', style);
  }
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

function paintPlayer(surface: Surface, dot: Point, { kind, progress }: Ending): void {
  if (kind !== 'caught') {
    const chewing = poseAt(dot) === 0 ? '^_^' : '^o^';
    paintPlayerGlyph(surface, dot, kind === 'cleared' ? '^v^' : chewing);
    return;
  }
  const face = DEATH_FACES[Math.floor(progress * (DEATH_FACES.length - 1))];
  if (progress < 2 / 3) paintPlayerGlyph(surface, dot, face);
  else surface.text(dot.x - 1, dot.y, face, { fg: 'gold', bold: true });
}

export class GlyphMaze extends MazeRenderer {
  constructor(scale: number) {
    const tile = { x: 2 * scale, y: scale };
    super(tile, tile);
  }

  extentOf(figure: Figure): Rect {
    const { x, y } = this.dotOf(figure);
    return { x: x - 1, y, width: 3, height: 1 };
  }

  protected paintWalls(surface: Surface, { walls, animations, maze }: Scene): void {
    const { cells } = this;
    const { line, fill } = animations.wallColours;
    const style: Style = { fg: line };
    if (surface.hasShades && !surface.look.ascii) style.bg = fill;
    for (const piece of walls) paintWall(surface, piece, cells, style);
    const door = (surface.look.ascii ? '=' : '┄').repeat(2 * cells.x - 1);
    for (const { x, y } of tilesOf(maze, DOOR)) {
      surface.text((x - 1) * cells.x + 1, y * cells.y, door, { fg: 'pink' });
    }
  }

  protected paintCoin(surface: Surface, { x, y }: Point, present: boolean): void {
    surface.put(x * this.cells.x, y * this.cells.y, present ? '·' : ' ', COIN_STYLE);
  }

  protected paintForeground(surface: Surface, scene: Scene): void {
    this.paintItems(surface, scene);
    const { ending } = scene.animations;
    if (!ending.hidesGhosts) {
      for (const ghost of scene.ghosts) paintGhostGlyph(surface, this.dotOf(ghost), ghost);
    }
    paintPlayer(surface, this.dotOf(scene.player), ending);
  }

  private paintItems(surface: Surface, scene: Scene): void {
    const { cells, pellets } = this;
    const { pelletsLit, bonus } = scene.animations;
    const put = ({ x, y }: Point, glyph: string, style: Style): void => {
      surface.put(x * cells.x, y * cells.y, glyph, style);
    };
    for (const { tiles, colour } of scene.routes) {
      for (const tile of tiles) {
        const onCoin = scene.maze[tile.y][tile.x] === COIN;
        put(tile, onCoin ? '*' : '+', { fg: colour, bold: true });
      }
    }
    for (const tile of pellets) put(tile, pelletsLit ? '●' : '•', COIN_STYLE);
    if (bonus) {
      const { x, y, glyph, colour } = bonus;
      surface.text(x * cells.x - 1, y * cells.y, `(${glyph})`, { fg: colour, bold: true });
    }
  }
}
