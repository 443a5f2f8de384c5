import type { Point } from '../../engine/direction.ts';
import type { Style } from '../../ui/terminal/cells.ts';
import { Layer } from '../../ui/terminal/layer.ts';
import type { Surface } from '../../ui/terminal/surface.ts';
import { COIN, DOOR, PELLET, tilesOf } from './maze.ts';
import { bodyColour, type Scene, type SceneGhost } from './scene.ts';
import { dotOf, type Pitch, poseAt } from './terminal-grid.ts';
import type { WallPiece } from './walls.ts';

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

// Coins change several times a second, and walls hardly ever.
const backdrop = new Layer();
const wallLayer = new Layer();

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

function paintPlayer(surface: Surface, { player, mood, ending }: Scene, pitch: Pitch): void {
  const dot = dotOf(player, pitch);
  if (mood !== 'caught') {
    const chewing = poseAt(dot) === 0 ? '^_^' : '^o^';
    paintPlayerGlyph(surface, dot, mood === 'happy' ? '^v^' : chewing);
    return;
  }
  const face = DEATH_FACES[Math.floor(ending * (DEATH_FACES.length - 1))];
  if (ending < 2 / 3) paintPlayerGlyph(surface, dot, face);
  else surface.text(dot.x - 1, dot.y, face, { fg: 'gold', bold: true });
}

function paintWalls(surface: Surface, scene: Scene, pitch: Pitch): void {
  const wallStyle: Style = { fg: scene.wallColour };
  if (surface.hasShades && !surface.look.ascii) wallStyle.bg = scene.wallTint;
  for (const { x, y, glyph } of scene.walls.flatMap((piece) => glyphsOfPiece(piece, pitch)))
    surface.put(x, y, glyph, wallStyle);
  const door = (surface.look.ascii ? '=' : '┄').repeat(2 * pitch.x - 1);
  for (const { x, y } of tilesOf(scene.maze, DOOR)) {
    surface.text((x - 1) * pitch.x + 1, y * pitch.y, door, { fg: 'pink' });
  }
}

function paintMarks(surface: Surface, scene: Scene, pitch: Pitch): void {
  const put = ({ x, y }: Point, glyph: string, style: Style): void => {
    surface.put(x * pitch.x, y * pitch.y, glyph, style);
  };
  for (const { route, colour } of scene.plans) {
    for (const tile of route) {
      const onCoin = scene.maze[tile.y][tile.x] === COIN;
      put(tile, onCoin ? '*' : '+', { fg: colour, bold: true });
    }
  }
  for (const tile of tilesOf(scene.maze, PELLET))
    put(tile, scene.pelletsLit ? '●' : '•', COIN_STYLE);
  if (scene.bonus) {
    const { x, y, glyph, colour } = scene.bonus;
    surface.text(x * pitch.x - 1, y * pitch.y, `(${glyph})`, { fg: colour, bold: true });
  }
}

/** The maze in lines and letters, for small windows and for terminals without colour. */
export function paintGlyphMaze(surface: Surface, scene: Scene, pitch: Pitch): void {
  const { walls, wallColour, wallTint, maze } = scene;
  backdrop.paint(surface, [walls, wallColour, wallTint, ...maze], (layer) => {
    wallLayer.paint(layer, [walls, wallColour, wallTint], (bare) => paintWalls(bare, scene, pitch));
    const coin = surface.look.ascii ? '.' : '·';
    for (const { x, y } of tilesOf(maze, COIN))
      layer.put(x * pitch.x, y * pitch.y, coin, COIN_STYLE);
  });
  paintMarks(surface, scene, pitch);
  if (!scene.ghostsHidden) {
    for (const ghost of scene.ghosts) paintGhostGlyph(surface, dotOf(ghost, pitch), ghost);
  }
  paintPlayer(surface, scene, pitch);
}
