// A party in a browser, on a phone or a projector: the race, the question and the podium.

import type { Invitation } from '../../../../runtime/drivers/driver.ts';
import { t } from '../../../../ui/language.ts';
import { type Lane, type PartyScene, packLabel, splitLanes } from '../../presenter/party/scene.ts';
import { refitAll } from '../fitted.ts';
import './board.css';
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BoardProps } from '../../../../ui/web/board.ts';
import { QrCode } from '../../../../ui/web/qr.tsx';
import type { Target } from '../../presenter/scene.ts';
import { CardPanel, Die } from '../card.tsx';

const LANE_ROWS = 8;

function styleOf({ colour, share }: Lane): Record<string, string | number> {
  return { '--player': `var(--${colour})`, '--share': share };
}

function Pack({ lanes }: { lanes: Lane[] }): VNode {
  const bySquare = new Map(lanes.map((lane) => [lane.square, lane]));
  return (
    <li class="party-lane party-pack">
      <span />
      <span>{packLabel(lanes)}</span>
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
    <ol class="party-race" aria-label={t('quiz.party.race', 'The race')}>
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
    <section class="party-join" aria-label={t('quiz.party.invitation', 'Invitation')}>
      {qr && <QrCode modules={qr} />}
      <p>
        {t('quiz.party.joinWith', 'Join with the code')} <strong>{code}</strong>{' '}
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
    <ul class="party-podium" aria-label={t('quiz.party.podium', 'Podium')}>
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

const ZOOMS = [1.1, 1, 0.92, 0.84, 0.77, 0.7, 0.63, 0.56, 0.5];

function fitCard(board: HTMLElement): void {
  const body = board.querySelector('.quiz-body');
  if (!body) return;
  for (const zoom of ZOOMS) {
    board.style.setProperty('--zoom', String(zoom));
    refitAll(body);
    if (body.scrollHeight <= body.clientHeight && !body.querySelector('[data-scrolls]')) return;
  }
}

/** Nobody scrolls a projector, so its card is set as large as will fit. Gives the board's ref. */
function useProjectorZoom(scene: PartyScene): RefObject<HTMLDivElement | null> {
  const { isProjected, turn, card } = scene;
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const board = ref.current;
    if (!board || !isProjected) return undefined;
    // It also calls back once at the start, before anything is painted.
    const observer = new ResizeObserver(() => fitCard(board));
    observer.observe(board);
    // Rich text takes the place of its plain form a moment later.
    const redrawn = new MutationObserver(() => fitCard(board));
    const body = board.querySelector('.quiz-body');
    if (body) redrawn.observe(body, { childList: true, subtree: true });
    return () => {
      observer.disconnect();
      redrawn.disconnect();
    };
  }, [isProjected, turn, card?.text, card?.feedback?.text, card?.choices.length]);
  return ref;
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
