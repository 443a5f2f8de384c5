import type { Point } from '../../engine/direction.ts';
import type { Style } from '../../ui/terminal/cells.ts';
import { Layer } from '../../ui/terminal/layer.ts';
import type { Surface } from '../../ui/terminal/surface.ts';
import { COIN, tilesOf } from './maze.ts';
import type { Scene, SceneGhost } from './scene.ts';
import { dotOf, type Pitch, poseAt } from './terminal-grid.ts';
import type { WallPiece } from './walls.ts';

/** By the sum of the lines that meet. */
const JOINTS = '■╵╴╯╷│╮┤╶╰─┴╭├┬┼';
const LINE_VALUES = { up: 1, left: 2, down: 4, right: 8 };

const GHOST_FACES = ['"', '=', '8', '~'];
const COIN_STYLE: Style = { fg: 'accent' };
const PLAYER_STYLE: Style = { fg: 'black', bg: 'gold', bold: true };
const PLAIN_PLAYER_STYLE: Style = { inverse: true, bold: true };

interface WallGlyph extends Point {
  glyph: string;
}

const backdrop = new Layer();

function glyphsOfPiece(piece: WallPiece, pitch: Pitch): WallGlyph[] {
  const [x, y] = [piece.x * pitch.x, piece.y * pitch.y];
  const joint = piece.lines.reduce((sum, line) => sum + LINE_VALUES[line], 0);
  const glyphs = [{ x, y, glyph: piece.buried ? ' ' : JOINTS[joint] }];
  const goesRight = piece.lines.includes('right');
  if (goesRight || piece.filled) {
    for (let dx = 1; dx < pitch.x; dx++)
      glyphs.push({ x: x + dx, y, glyph: goesRight ? '─' : ' ' });
  }
  if (piece.lines.includes('down')) {
    for (let dy = 1; dy < pitch.y; dy++) glyphs.push({ x, y: y + dy, glyph: '│' });
  }
  return glyphs;
}

/** Three cells wide, centred on the point. */
export function paintGhostGlyph(surface: Surface, { x, y }: Point, ghost: SceneGhost): void {
  const plain = surface.look.ascii || surface.look.colours === 'none';
  const style: Style = { fg: ghost.colour, bold: plain };
  surface.put(x - 1, y, plain ? '/' : '▟', style);
  surface.put(x, y, GHOST_FACES[ghost.index], { fg: ghost.colour, bold: true, inverse: !plain });
  surface.put(x + 1, y, plain ? '\\' : '▙', style);
}

export function paintPlayerGlyph(surface: Surface, { x, y }: Point, face: string): void {
  surface.text(x - 1, y, face, surface.look.colours === 'none' ? PLAIN_PLAYER_STYLE : PLAYER_STYLE);
}

function playerFace({ view }: Scene, dot: Point): string {
  if (view.phase === 'lost') return 'x_x';
  if (view.phase === 'won') return '^v^';
  return poseAt(dot) === 0 ? '^_^' : '^o^';
}

function paintWallsAndCoins(surface: Surface, scene: Scene, pitch: Pitch): void {
  const wallStyle: Style = { fg: scene.wallColour };
  if (surface.hasShades && !surface.look.ascii) wallStyle.bg = scene.wallTint;
  for (const { x, y, glyph } of scene.walls.flatMap((piece) => glyphsOfPiece(piece, pitch)))
    surface.put(x, y, glyph, wallStyle);
  const coin = surface.look.ascii ? '.' : '·';
  for (const { x, y } of tilesOf(scene.view.maze, COIN)) {
    surface.put(x * pitch.x, y * pitch.y, coin, COIN_STYLE);
  }
}

/** The maze in lines and letters, for small windows and for terminals without colour. */
export function paintGlyphMaze(surface: Surface, scene: Scene, pitch: Pitch): void {
  const inputs = [scene.wallColour, scene.wallTint, ...scene.view.maze];
  backdrop.paint(surface, inputs, (layer) => paintWallsAndCoins(layer, scene, pitch));
  for (const ghost of scene.ghosts) paintGhostGlyph(surface, dotOf(ghost, pitch), ghost);
  const dot = dotOf(scene.view.player, pitch);
  paintPlayerGlyph(surface, dot, playerFace(scene, dot));
}
