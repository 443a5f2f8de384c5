// App-Man in a page: the maze on a canvas, and a panel with the coins, the ghosts and buttons to
// steer with.

import type { VNode } from 'preact';
import { steering } from '../../../ui/commands.ts';
import { t, translate } from '../../../ui/language.ts';
import { type BoardProps, prefersReducedMotion } from '../../../ui/web/board.ts';
import { type Drawing, useCanvas } from '../../../ui/web/canvas.ts';
import { useSwipe } from '../../../ui/web/swipe.ts';
import { type Scene, type SceneGhost, STEER, type Target } from '../presenter/scene.ts';
import { coinsLeftText } from '../presenter/status.ts';
import { PLAYER_NAME } from '../rules/room.ts';
import { drawGhost, drawPlayer } from './figures.ts';
import { drawMaze } from './maze.ts';
import './board.css';

type Props = BoardProps<Scene, Target>;

/** The pad's arrows point up, and are turned by so many degrees. */
const ARROW_ANGLES: Record<string, number> = { up: 0, right: 90, down: 180, left: 270 };

function Portrait({ draw }: { draw(drawing: Drawing): void }): VNode {
  const canvas = useCanvas((drawing) => {
    const { context, width, height } = drawing;
    context.save();
    context.translate(width / 2, height / 2);
    context.scale(width / 1.5, width / 1.5);
    context.lineJoin = 'round';
    draw(drawing);
    context.restore();
  });
  return <canvas ref={canvas} class="appman-portrait" />;
}

function GhostRow({ ghost }: { ghost: SceneGhost }): VNode {
  const pose = { heading: ghost.heading, swing: 0 };
  return (
    <li class={ghost.mine ? 'appman-mine' : undefined}>
      <Portrait draw={(drawing) => drawGhost(drawing, ghost, pose)} />
      <span>{ghost.name}</span>
      <span class={ghost.urgent ? 'appman-note appman-urgent' : 'appman-note'}>
        {translate(ghost.note)}
      </span>
    </li>
  );
}

function drawStandingPlayer(drawing: Drawing): void {
  drawPlayer(drawing, { heading: null, swing: 0 }, false);
}

function PlayerRow({ note }: { note: string }): VNode {
  return (
    <li>
      <Portrait draw={drawStandingPlayer} />
      <span>{PLAYER_NAME}</span>
      <span class="appman-note">{note}</span>
    </li>
  );
}

function Lives({ lives }: { lives: number }): VNode {
  const label = t('appman.board.lives', '{lives, plural, one {# life} other {# lives}}', { lives });
  return (
    <div class="appman-lives" role="img" aria-label={label}>
      {Array.from({ length: lives }, (_, life) => (
        <Portrait key={life} draw={drawStandingPlayer} />
      ))}
    </div>
  );
}

function RewindButton({ point, run }: Props): VNode {
  const release = (): void => point({ phase: 'release', button: 'left', target: 'rewind' });
  return (
    <button
      type="button"
      class="appman-rewind"
      onPointerDown={() => point({ phase: 'press', button: 'left', target: 'rewind' })}
      onPointerUp={release}
      onPointerLeave={release}
      onContextMenu={(event) => event.preventDefault()}
      onClick={(event) => event.detail === 0 && run('rewind')}
    >
      {t('appman.board.rewind', 'Hold to rewind')}
    </button>
  );
}

/** Steers on the press, since a click comes only when the finger lifts. */
function DirectionPad(props: Props): VNode {
  const { wanted, canRewind } = props.scene;
  return (
    <div class="appman-pad">
      {steering(translate(STEER), props.run).map(({ id, label, run }) => (
        <button
          key={id}
          type="button"
          class={id === wanted ? 'appman-wanted' : undefined}
          style={{ gridArea: id }}
          aria-label={label}
          onPointerDown={run}
          onClick={(event) => event.detail === 0 && run()}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M5 15l7-7 7 7" transform={`rotate(${ARROW_ANGLES[id]} 12 12)`} />
          </svg>
        </button>
      ))}
      {canRewind && <RewindButton {...props} />}
    </div>
  );
}

function describeMaze({ player, coinsLeft: coins }: Scene): string {
  return t(
    'appman.board.maze',
    'Maze. App-Man is at {x},{y}, with {coins, plural, one {# coin} other {# coins}} left.',
    { x: Math.floor(player.x), y: Math.floor(player.y), coins },
  );
}

export function Board(props: Props): VNode {
  const { scene, run } = props;
  const reducedMotion = prefersReducedMotion();
  const canvas = useCanvas((drawing) => drawMaze({ ...drawing, reducedMotion }, scene));
  const swipe = useSwipe(run);
  const { maze, coinsLeft, lives } = scene;
  return (
    <div class="appman" style={{ '--appman-shape': maze[0].length / maze.length }} {...swipe}>
      <canvas ref={canvas} class="appman-maze" role="img" aria-label={describeMaze(scene)} />
      <div class="appman-panel">
        <div class="appman-coins">
          {lives !== undefined && <Lives lives={lives} />}
          {coinsLeftText(coinsLeft)}
          <div class="appman-meter">
            <div style={{ width: `${100 * scene.cleared}%` }} />
          </div>
        </div>
        {scene.ghosts.length > 0 && (
          <ul class="appman-ghosts" aria-label={t('appman.board.figures', 'Who is in the maze')}>
            {scene.playerNote && <PlayerRow note={translate(scene.playerNote)} />}
            {scene.ghosts.map((ghost) => (
              <GhostRow key={ghost.name} ghost={ghost} />
            ))}
          </ul>
        )}
        {scene.canSteer && <DirectionPad {...props} />}
      </div>
    </div>
  );
}
