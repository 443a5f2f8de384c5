import type { Invitation } from '../../../../runtime/drivers/driver.ts';
import './board.css';
import type { VNode } from 'preact';
import type { BoardProps } from '../../../../ui/web/board.ts';
import { QrCode } from '../../../../ui/web/qr.tsx';
import { type Lane, type PartyScene, splitLanes } from '../../presenter/party/scene.ts';
import type { Target } from '../../presenter/scene.ts';
import { CardPanel } from '../card.tsx';
import { Die } from '../die.tsx';
import { useProjectorZoom } from './zoom.ts';

const LANE_ROWS = 8;

function styleOf({ colour, share }: Lane): Record<string, string | number> {
  return { '--player': `var(--${colour})`, '--share': share };
}

function Pack({ lanes }: { lanes: Lane[] }): VNode {
  const bySquare = new Map(lanes.map((lane) => [lane.square, lane]));
  return (
    <li class="party-lane party-pack">
      <span />
      <span>{lanes.length} more</span>
      <span class="party-road">
        {[...bySquare.values()].map((lane) => (
          <i key={lane.square} style={styleOf(lane)} />
        ))}
      </span>
    </li>
  );
}

function Race({ lanes }: { lanes: Lane[] }): VNode {
  const { front, pack } = splitLanes(lanes, LANE_ROWS);
  return (
    <ol class="party-race" aria-label="The race">
      {front.map((lane) => (
        <li key={lane.seat} class="party-lane" aria-current={lane.isMine} style={styleOf(lane)}>
          <span class="party-place">{lane.place}</span>
          <span class="quiz-name">
            <bdi>{lane.name}</bdi>
          </span>
          <span class="party-road">
            <i />
          </span>
          <b>{lane.square}</b>
        </li>
      ))}
      {pack.length > 0 && <Pack lanes={pack} />}
    </ol>
  );
}

function JoinPanel({ code, link, qr }: Invitation): VNode {
  const [server, route] = link.split(/(?=\/#)/);
  return (
    <section class="party-join" aria-label="Invitation">
      {qr && <QrCode modules={qr} />}
      <p>
        Join with the code <strong>{code}</strong>{' '}
        <code>
          {server}
          <wbr />
          {route}
        </code>
      </p>
    </section>
  );
}

function Podium({ podium }: { podium: Lane[] }): VNode {
  return (
    <ul class="party-podium" aria-label="Podium">
      {podium.map((lane) => (
        <li key={lane.seat} style={{ ...styleOf(lane), '--place': lane.place }}>
          <bdi>{lane.name}</bdi>
          <p>
            <strong>{lane.placing}</strong> {lane.score} <small>{lane.time}</small>
          </p>
        </li>
      ))}
    </ul>
  );
}

export function PartyBoard(props: BoardProps<PartyScene, Target>): VNode {
  const { lanes, podium, invitation, isProjected, die } = props.scene;
  const board = useProjectorZoom(props.scene);
  return (
    <div class="quiz party" data-projected={isProjected || undefined} ref={board}>
      <div class="party-side">
        {invitation && <JoinPanel {...invitation} />}
        <Race lanes={lanes} />
      </div>
      {podium ? (
        <Podium podium={podium} />
      ) : (
        <CardPanel {...props}>
          <Die {...die} />
        </CardPanel>
      )}
    </div>
  );
}
