import type { VNode } from 'preact';
import { DIRECTIONS, type Direction } from '../../engine/direction.ts';
import { plural } from '../../engine/text.ts';
import { type BoardProps, prefersReducedMotion } from '../../ui/web/board.ts';
import { useCanvas } from '../../ui/web/canvas.ts';
import { useSwipe } from '../../ui/web/swipe.ts';
import { DANGER_STEPS, type Scene, type SceneGhost } from './scene.ts';
import { drawGhost } from './web-figures.ts';
import { drawMaze } from './web-maze.ts';
import './web.css';

function GhostRow({ ghost }: { ghost: SceneGhost }): VNode {
  const portrait = useCanvas((drawing) => {
    drawing.context.translate(drawing.width / 2, drawing.height / 2);
    drawing.context.scale(drawing.width / 1.5, drawing.width / 1.5);
    drawing.context.lineJoin = 'round';
    drawGhost(drawing, ghost, { heading: ghost.heading, swing: 0 });
  });
  const near = ghost.steps <= DANGER_STEPS;
  return (
    <li>
      <canvas ref={portrait} />
      <span>{ghost.name}</span>
      <span class={near ? 'appman-steps appman-near' : 'appman-steps'}>
        {near && '! '}
        {ghost.steps} away
      </span>
    </li>
  );
}

interface PadProps {
  wanted: Direction | null;
  steer(direction: Direction): void;
}

/** Steers on the press, since a click comes only when the finger lifts. */
function Pad({ wanted, steer }: PadProps): VNode {
  return (
    <div class="appman-pad">
      {DIRECTIONS.map((direction) => (
        <button
          key={direction}
          type="button"
          class={`appman-${direction}${direction === wanted ? ' appman-wanted' : ''}`}
          aria-label={`Steer ${direction}`}
          onPointerDown={() => steer(direction)}
          onClick={(event) => event.detail === 0 && steer(direction)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M5 15l7-7 7 7" />
          </svg>
        </button>
      ))}
    </div>
  );
}

export function Board({ scene, run }: BoardProps<Scene, never>): VNode {
  const canvas = useCanvas((drawing) => drawMaze(drawing, scene, prefersReducedMotion()));
  const swipe = useSwipe(run);
  const { maze, player, coinsLeft, wanted } = scene.view;
  const left = `${plural(coinsLeft, 'coin')} left`;
  return (
    <div class="appman" style={{ '--appman-shape': maze[0].length / maze.length }} {...swipe}>
      <canvas
        ref={canvas}
        class="appman-maze"
        role="img"
        aria-label={`Maze. App-Man is at ${player.x},${player.y}, with ${left}.`}
      />
      <div class="appman-panel">
        <div class="appman-coins">
          {left}
          <div class="appman-meter">
            <div style={{ width: `${100 * scene.cleared}%` }} />
          </div>
        </div>
        {scene.ghosts.length > 0 && (
          <ul class="appman-ghosts" aria-label="Ghosts">
            {scene.ghosts.map((ghost) => (
              <GhostRow key={ghost.name} ghost={ghost} />
            ))}
          </ul>
        )}
        <Pad wanted={wanted} steer={run} />
      </div>
    </div>
  );
}
