// Words over the maze, which are text however the maze itself is drawn.

import { clamp, type Direction, type Point } from '../../../engine/geometry.ts';
import { keyLabel } from '../../../ui/commands.ts';
import { translate } from '../../../ui/language.ts';
import type { Style } from '../../../ui/terminal/cells.ts';
import { contains, type Rect, type Surface } from '../../../ui/terminal/surface.ts';
import { textWidth } from '../../../ui/text-width.ts';
import { YOU } from '../presenter/ghosts.ts';
import type { Scene, SceneGhost } from '../presenter/scene.ts';
import type { MazeRenderer } from './renderer.ts';

function paintLabel(maze: Surface, centre: Point, text: string, style: Style): void {
  const width = textWidth(text);
  const x = clamp(centre.x - (width >> 1), 0, maze.width - width);
  maze.text(x, clamp(centre.y, 0, maze.height - 1), text, { bg: 'ground', bold: true, ...style });
}

function cellBeside({ x, y, width, height }: Rect, side: Direction): Point {
  const middle = { x: x + (width >> 1), y: y + (height >> 1) };
  if (side === 'up') return { x: middle.x, y: y - 1 };
  if (side === 'down') return { x: middle.x, y: y + height };
  return { x: side === 'left' ? x - 1 : x + width, y: middle.y };
}

/** Names the ghost that is steered from this screen, or points to its turn. It hides nobody. */
function markOwnGhost(
  maze: Surface,
  ghost: SceneGhost,
  scene: Scene,
  renderer: MazeRenderer,
): void {
  const { wanted, player, ghosts } = scene;
  const centre = cellBeside(renderer.extentOf(ghost), wanted ?? 'up');
  const figures = [player, ...ghosts].map((figure) => renderer.extentOf(figure));
  const text = wanted ? keyLabel(wanted) : translate(YOU);
  const width = textWidth(text);
  const columns = Array.from({ length: width }, (_, dx) => centre.x - (width >> 1) + dx);
  const isTaken = (x: number): boolean =>
    figures.some((area) => contains(area, { x, y: centre.y }));
  if (columns.some(isTaken)) return;
  paintLabel(maze, centre, text, wanted ? { inverse: true } : { fg: ghost.colour });
}

export function paintLabels(maze: Surface, scene: Scene, renderer: MazeRenderer): void {
  const label = (place: Point, text: string, style: Style): void =>
    paintLabel(maze, renderer.cellOf(place), text, style);
  for (const { target, initial, colour } of scene.routes) {
    if (target) label(target, initial, { fg: colour, inverse: true });
  }
  const { ending, popups, banner } = scene.animations;
  const own = scene.ghosts.find(({ mine }) => mine);
  if (own && !ending.hidesGhosts) markOwnGhost(maze, own, scene, renderer);
  for (const { x, y, text } of popups) label({ x, y: y - 1 }, text, { fg: 'good' });
  if (banner) label(banner, ` ${banner.text} `, { fg: 'accent' });
}
