// The board: a winding road of tiles, and the pawns that hop along it.

import './track.css';
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { t } from '../../../../ui/language.ts';
import { prefersReducedMotion } from '../../../../ui/web/board.ts';
import type { Lane } from '../../presenter/party/lanes.ts';
import type { PartyScene } from '../../presenter/party/scene.ts';
import { type Course, courseOf, groupsOf, type Tag, tagsOf } from './course.ts';
import { PawnArt } from './pawn.tsx';

const TILE_HUES = ['purple', 'blue', 'cyan', 'green', 'yellow', 'orange', 'pink'];
/** How the pawns on one square stand, in tiles from its middle. The rest are only counted. */
const HUDDLE = [
  { x: 0, y: 0.08 },
  { x: -0.55, y: -0.05 },
  { x: 0.55, y: -0.05 },
];
const FEW_PAWNS = 8;
const HOP_MS = 190;
const HOP_HEIGHT = 0.5;
/** So that the answer is read first, and a huddle does not move as one. */
const [FIRST_HOP_MS, STAGGER_MS] = [300, 70];

function Road({ course }: { course: Course }): VNode {
  const { size, tiles, road, pointAt } = course;
  return (
    <svg class="party-road" aria-hidden="true">
      <path d={road} stroke-width={size * 1.22} />
      {tiles.map((square, index) => {
        const { x, y } = pointAt(square);
        const isGoal = index === tiles.length - 1;
        return (
          <g
            key={square}
            transform={`translate(${x} ${y}) scale(${size / 100})`}
            data-hue={TILE_HUES[Math.floor((index / tiles.length) * TILE_HUES.length)]}
          >
            {isGoal ? <Goal /> : <Tile square={square} />}
          </g>
        );
      })}
    </svg>
  );
}

function Tile({ square }: { square: number }): VNode {
  return (
    <>
      <circle r={45} />
      <text y={14}>{square || '▶'}</text>
    </>
  );
}

function Goal(): VNode {
  return (
    <g class="party-goal">
      <circle r={56} />
      <path d="M-20 20v-140h90v60h-90" />
      <path d="M-20-120h30v30h60v-30H40v60H10v-30h-30z" />
    </g>
  );
}

interface RunnerProps {
  lane: Lane;
  /** Among those on its square. */
  rank: number;
  course: Course;
}

function Runner({ lane, rank, course }: RunnerProps): VNode {
  const { from, square, pawn, isMine } = lane;
  const ref = useRef<HTMLDivElement>(null);
  const transformAt = (at: number, lift = 0): string => {
    const { x, y } = course.pointAt(at);
    const { size } = course;
    return `translate(${x + HUDDLE[rank].x * size}px, ${y + (HUDDLE[rank].y - lift) * size}px)`;
  };
  useLayoutEffect(() => {
    const hops = Math.abs(square - from);
    if (hops === 0 || prefersReducedMotion()) return undefined;
    const frames = Array.from({ length: 2 * hops + 1 }, (_, half) => ({
      transform: transformAt(from + (Math.sign(square - from) * half) / 2, (half % 2) * HOP_HEIGHT),
      easing: half % 2 ? 'ease-in' : 'ease-out',
    }));
    const delay = FIRST_HOP_MS + rank * STAGGER_MS;
    const run = ref.current?.animate(frames, { duration: hops * HOP_MS, delay, fill: 'backwards' });
    return () => run?.cancel();
  }, [from, square, course]);
  return (
    <div
      ref={ref}
      class="party-runner"
      data-mine={isMine || undefined}
      style={{ transform: transformAt(square), zIndex: HUDDLE.length - rank }}
    >
      <PawnArt {...pawn} />
    </div>
  );
}

/** In a crowded field, one pawn stands for all on its square if the next square is taken too. */
function hasElbowRoom([{ square }]: Lane[], groups: Lane[][], { tiles }: Course): boolean {
  const isNext = ([other]: Lane[]): boolean =>
    other.square !== square && Math.abs(other.square - square) <= tiles[1];
  return groups.flat().length <= FEW_PAWNS || !groups.some(isNext);
}

function NameTag({ group: [first, ...others], x, y }: Tag): VNode {
  const hops = Math.abs(first.square - first.from);
  const animationDelay = `${hops && FIRST_HOP_MS + hops * HOP_MS}ms`;
  return (
    <p class="party-tag" style={{ left: `${x}px`, top: `${y}px`, animationDelay }}>
      <bdi class="quiz-name">{first.name}</bdi>
      {others.length > 0 && (
        <b>
          +{others.length}
          <PawnArt {...others[0].pawn} />
        </b>
      )}
    </p>
  );
}

function useSize(): [RefObject<HTMLDivElement | null>, width: number, height: number] {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry.contentRect));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, size.width, size.height];
}

export function Track({ scene }: { scene: PartyScene }): VNode {
  const { goal, lanes, isProjected } = scene;
  const [ref, width, height] = useSize();
  const course = useMemo(() => courseOf(width, height, goal), [width, height, goal]);
  const road = useMemo(() => <Road course={course} />, [course]);
  const groups = groupsOf(lanes);
  const runners = groups.flatMap((group) =>
    group
      .slice(0, hasElbowRoom(group, groups, course) ? HUDDLE.length : 1)
      .map((lane, rank) => <Runner key={lane.seat} lane={lane} rank={rank} course={course} />),
  );
  // A player in a room is not told who else is on a square.
  const named = isProjected ? groups : groups.map(([first]) => [first]);
  const tags = tagsOf(named, course, width).map((tag) => (
    <NameTag key={tag.group[0].square} {...tag} />
  ));
  return (
    <div
      ref={ref}
      class="party-track"
      role="img"
      aria-label={t('quiz.party.track', 'The track, with {goal} squares', { goal })}
      style={{ '--tile': `${course.size}px`, fontSize: `${course.em}px` }}
    >
      {width > 0 && height > 0 && [road, runners, tags]}
    </div>
  );
}
