// App-Man for a learning program: a plane of 0 and 1 for each kind of thing, and four directions.
import { DIRECTIONS, type Point } from '../../../engine/geometry.ts';
import type { Cells, Encoding, Training } from '../../../engine/training.ts';
import { graphOf, type MazeGraph } from '../mazes/graph.ts';
import { COIN, DOOR, PELLET, WALL, withMarkAt } from '../mazes/tiles.ts';
import { nextTile } from '../rules/movement.ts';
import type { Action, AppmanTypes, Maze, View } from '../rules/types.ts';

const PLANES = ['wall', 'coin', 'pellet', 'bonus', 'player', 'ghost', 'ghostNext', 'frightened'];
const [WALLS, COINS, PELLETS, BONUS, PLAYER, GHOSTS, GHOSTS_NEXT, FRIGHTENED] = PLANES.keys();
const ACTIONS = DIRECTIONS.map((direction): Action => ({ type: 'steer', direction }));

/** The indexes of the cells that show someone, or the bonus. */
function figuresOf({ player, bonus, ghosts }: View, graph: MazeGraph): number[] {
  const area = graph.width * graph.height;
  const at = (plane: number, point: Point): number => plane * area + graph.tileAt(point);
  const figures = [at(PLAYER, player)];
  if (bonus) figures.push(at(BONUS, bonus));
  for (const ghost of ghosts) {
    if (ghost.frightened) figures.push(at(FRIGHTENED, ghost));
    else if (ghost.mode !== 'eaten') {
      figures.push(at(GHOSTS, ghost), at(GHOSTS_NEXT, nextTile(graph, ghost)));
    }
  }
  return figures;
}

class AppmanEncoding implements Encoding<AppmanTypes> {
  readonly planes = PLANES;
  readonly high = 1;
  readonly actions = ACTIONS;
  private maze: Maze = [];
  private figures: number[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {}

  draw(view: View, observation: Cells, mask: Cells): void {
    const graph = graphOf(view.layout);
    if (view.maze !== this.maze) this.drawMaze(view.maze, observation);
    const figures = figuresOf(view, graph);
    for (const index of this.figures) if (!figures.includes(index)) observation.set(index, 0);
    for (const index of figures) observation.set(index, 1);
    this.figures = figures;
    for (let action = 0; action < DIRECTIONS.length; action++) {
      mask.set(action, Number(graph.canGo(view.player, DIRECTIONS[action])));
    }
  }

  counters({ lives, level }: View): Record<string, number> {
    return { lives, level };
  }

  private drawMaze(maze: Maze, observation: Cells): void {
    const { width, height } = this;
    for (let y = 0; y < height; y++) {
      if (maze[y] === this.maze[y]) continue;
      for (let x = 0; x < width; x++) {
        const mark = maze[y][x];
        observation.set((WALLS * height + y) * width + x, Number(mark === WALL || mark === DOOR));
        observation.set((COINS * height + y) * width + x, Number(mark === COIN));
        observation.set((PELLETS * height + y) * width + x, Number(mark === PELLET));
      }
    }
    this.maze = maze;
  }
}

function text({ maze, player, ghosts, bonus, score, lives, level }: View): string {
  let rows = withMarkAt(bonus ? withMarkAt(maze, bonus, '$') : maze, player, 'P');
  for (const ghost of ghosts) {
    if (ghost.mode !== 'eaten') rows = withMarkAt(rows, ghost, ghost.frightened ? 'f' : 'G');
  }
  return [...rows, `score ${score}  lives ${lives}  level ${level}`].join('\n');
}

export const training: Training<AppmanTypes> = {
  encoding: ({ maze }) => new AppmanEncoding(maze[0].length, maze.length),
  text,
};
