// Places App-Man and the ghosts. In a room it moves them on between the server's updates.
import { positionOf, stepOf, TICKS_PER_SECOND } from '../rules/movement.ts';
import type { MoverView, View } from '../rules/types.ts';
import type { Figure } from './scene.ts';

/** With no update for longer than this, figures stop. */
const MOST_GUESS_MS = 120;

function moversOf({ player, ghosts }: View): MoverView[] {
  return [player, ...ghosts];
}

/** Half way through a tunnel, a figure comes in at the other side. */
function wrapped(position: number, tiles: number): number {
  if (position < -0.5) return position + tiles;
  return position > tiles - 0.5 ? position - tiles : position;
}

/** Tiles covered along the present heading. A jump, as to a new life, counts for nothing. */
function tilesMoved(before: MoverView, now: MoverView): number {
  const [from, to] = [positionOf(before), positionOf(now)];
  const step = stepOf(now.heading);
  const tiles = (to.x - from.x) * step.x + (to.y - from.y) * step.y;
  return tiles > 0 && tiles < 2 ? tiles : 0;
}

export class Extrapolator {
  private last: { tick: number; movers: MoverView[]; at: number } | undefined;
  private tilesPerTick: number[] = [];

  /** Only for views that come over a network: no other needs guessing at. */
  update(view: View): void {
    const { last } = this;
    if (view.tick === last?.tick) return;
    const movers = moversOf(view).map((mover) => ({ ...mover }));
    this.tilesPerTick = movers.map((mover, index) =>
      last ? tilesMoved(last.movers[index], mover) / (view.tick - last.tick) : 0,
    );
    this.last = { tick: view.tick, movers, at: performance.now() };
  }

  /** App-Man first. Nobody is carried past the next tile, where they might turn. */
  figures(view: View): Figure[] {
    const waited = this.last && view.phase === 'playing' ? performance.now() - this.last.at : 0;
    const ticks = (Math.min(waited, MOST_GUESS_MS) * TICKS_PER_SECOND) / 1000;
    return moversOf(view).map((mover, index) => {
      const guess = mover.progress > 0 ? ticks * (this.tilesPerTick[index] ?? 0) : 0;
      const progress = Math.min(1, mover.progress + guess);
      const step = stepOf(mover.heading);
      return {
        heading: mover.heading,
        progress,
        x: wrapped(mover.x + step.x * progress, view.maze[0].length),
        y: wrapped(mover.y + step.y * progress, view.maze.length),
      };
    });
  }
}
