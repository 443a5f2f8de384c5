// A self-paced game in a browser: a pupil's marks above their card, or the host's grid.

import './board.css';
import type { VNode } from 'preact';
import { type BoardProps, click } from '../../../../ui/web/board.ts';
import { QrCode } from '../../../../ui/web/qr.tsx';
import { CELL_SIGNS } from '../../presenter/self-paced/grid.ts';
import type { PacedScene, PacedTarget } from '../../presenter/self-paced/scene.ts';
import { CardPanel } from '../card.tsx';
import { ClassGrid } from './grid.tsx';

/** With more, each is too narrow for its sign. */
const MOST_SIGNED = 20;

function Marks({ cells, turn }: PacedScene): VNode {
  return (
    <ol class="paced-marks" aria-hidden="true" data-signed={cells.length <= MOST_SIGNED}>
      {cells.map((cell, at) => (
        <li key={at} data-cell={cell} aria-current={at === turn - 1}>
          {CELL_SIGNS[cell]}
        </li>
      ))}
    </ol>
  );
}

export function PacedBoard(props: BoardProps<PacedScene, PacedTarget>): VNode {
  const { scene, point } = props;
  const { grid, invitation, placeholder, notes } = scene;
  if (grid) {
    return (
      <div class="quiz paced paced-host">
        <ClassGrid grid={grid} select={(place) => click(point, place)} />
        {invitation && (
          <p class="paced-join">
            {invitation.qr && <QrCode modules={invitation.qr} />}
            <strong>{invitation.code}</strong> <code>{invitation.link}</code>
          </p>
        )}
      </div>
    );
  }
  return (
    <div class="quiz paced">
      <Marks {...scene} />
      {scene.card ? (
        <CardPanel {...props} />
      ) : (
        <section class="paced-cover" aria-live="polite">
          <h2>{placeholder}</h2>
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </section>
      )}
    </div>
  );
}
