// A race in a page: the classic board, with the standings over or beside it.
import './race-board.css';
import type { VNode } from 'preact';
import { t } from '../../../ui/language.ts';
import type { BoardProps } from '../../../ui/web/board.ts';
import { type Lane, leadingLanes, type RaceScene } from '../presenter/race/lanes.ts';
import type { Target } from '../presenter/scene.ts';
import { ClassicBoard } from './classic-board.tsx';

/** A phone shows no more beside its board. */
const LANES_ON_PHONE = 4;
const LANES_IN_ONE_COLUMN = 8;

function drawLane(lane: Lane, isLeading: boolean): VNode {
  const { seat, rank, name, isYou, status, colour, share, figure, penalty } = lane;
  return (
    <li
      key={seat}
      class={isLeading ? 'mines-lane' : 'mines-lane mines-trailing'}
      data-status={status}
      aria-current={isYou}
      style={{ '--mines-ink': `var(--${colour})` }}
    >
      <b class="mines-rank">{rank}</b>
      <bdi>{name}</bdi>
      {penalty && <small>{penalty}</small>}
      <b>{figure}</b>
      <span class="mines-progress" style={{ transform: `scaleX(${share})` }} />
    </li>
  );
}

export function RaceBoard({ scene, point, run }: BoardProps<RaceScene, Target>): VNode {
  const { board, lanes, countdown } = scene;
  const leading = board ? leadingLanes(lanes, LANES_ON_PHONE) : lanes;
  const isCrowded = lanes.length > LANES_IN_ONE_COLUMN;
  return (
    <div class={`mines-race mines-${board ? 'racing' : 'watching'}`} data-crowded={isCrowded}>
      {lanes.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it.
        <ol class="mines-lanes" aria-label={t('mines.race.standings', 'Standings')} tabIndex={0}>
          {lanes.map((lane) => drawLane(lane, leading.includes(lane)))}
        </ol>
      )}
      <div class="mines-own">
        {board && <ClassicBoard scene={board} point={point} run={run} />}
        {countdown !== undefined && (
          <div key={countdown} class="mines-countdown" role="timer">
            {countdown}
          </div>
        )}
      </div>
    </div>
  );
}
