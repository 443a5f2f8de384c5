// The level's scene: actors and props on one floor, which slide to their places after each step.
import type { VNode } from '../../../ui/authoring.ts';
import type { Piece, ScheduleScene, Target, ThreadState } from '../presenter/scene.ts';
import { useSize } from './layout.ts';
import { Art, hue } from './sprite.tsx';
import './stage.css';

const MOODS: Partial<Record<ThreadState, string>> = { waiting: '…', asleep: 'z Z', failed: '!' };
/** The most steps that the trail shows. */
const TRAIL = 32;
/** On a phone, in hundredths of the stage. */
const LABEL_WIDTH = 13;

interface FigureProps {
  piece: Piece;
  all: Piece[];
  tap(target: Target): void;
}

/** A prop's label would run into that of an actor beside it. */
function isCrowded({ x, thread }: Piece, all: Piece[]): boolean {
  const isBeside = (other: Piece): boolean => Math.abs(other.x - x) < LABEL_WIDTH;
  return thread === undefined && all.some((other) => other.thread !== undefined && isBeside(other));
}

function Figure({ piece, all, tap }: FigureProps): VNode {
  const { sprite, state, face, label, thread } = piece;
  const says = piece.says ?? (state && MOODS[state]);
  return (
    // biome-ignore lint/a11y: a short cut for the pointer. Each thread's column has the button.
    <div
      class="locks-piece"
      data-state={state}
      data-thread={thread}
      style={{ ...hue(piece.colour), left: `${piece.x}%` }}
      onClick={thread === undefined ? undefined : () => tap({ kind: 'thread', thread })}
    >
      <Art key={sprite} sprite={sprite} state={state} face={face} />
      {says && (
        <span key={says} class="locks-says">
          {says}
        </span>
      )}
      {label && (
        <span class="locks-label" data-above={isCrowded(piece, all) || undefined}>
          {label}
        </span>
      )}
    </div>
  );
}

function Wire({ piece: { x, wireTo, sprite, colour } }: { piece: Piece }): VNode | null {
  if (wireTo === undefined) return null;
  const style = { ...hue(colour), left: `${x}%`, width: `${wireTo - x}%` };
  return <div class="locks-wire" style={style} data-live={sprite === 'powerOn' || undefined} />;
}

/** The schedule so far, with a lane for each thread. */
function Trail({ scene }: { scene: ScheduleScene }): VNode {
  const first = Math.max(scene.trail.length - TRAIL, 0);
  return (
    <div class="locks-trail">
      {scene.trail.slice(first).map((thread, index) => (
        <i
          key={first + index}
          style={{ ...hue(scene.threads[thread].colour), '--lane': thread / scene.threads.length }}
        />
      ))}
    </div>
  );
}

export function Stage({ scene, tap }: { scene: ScheduleScene; tap(target: Target): void }): VNode {
  const [ref, { width, height }] = useSize();
  const size = Math.min(width * 0.12, height * 0.57);
  return (
    <div class="locks-stage" ref={ref} style={{ '--piece': `${size}px` }} aria-hidden="true">
      <Trail scene={scene} />
      <div class="locks-floor">
        {scene.stage.map((piece) => (
          <Wire key={`${piece.key} wire`} piece={piece} />
        ))}
        {scene.stage.map((piece) => (
          <Figure key={piece.key} piece={piece} all={scene.stage} tap={tap} />
        ))}
      </div>
    </div>
  );
}
