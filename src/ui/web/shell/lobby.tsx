import type { VNode } from 'preact';
import type { LobbyFace } from '../../shell/menu.ts';

const QR_MARGIN = 4;

function QrCode({ modules }: { modules: boolean[][] }): VNode {
  const side = modules.length + 2 * QR_MARGIN;
  const squares = modules.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x + QR_MARGIN} ${y + QR_MARGIN}h1v1h-1z` : '')),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${side} ${side}`} role="img" aria-label="QR code of the link">
      <path d={squares.join('')} />
    </svg>
  );
}

export function InvitationCard({ code, link, note, qr }: LobbyFace): VNode {
  return (
    <section class="invitation" aria-label="Invitation">
      <strong class="room-code">{code}</strong>
      {qr && <QrCode modules={qr} />}
      <code>{link}</code>
      <p class={qr ? '' : 'warning'}>{note}</p>
    </section>
  );
}

export function GuestList({ count, guests }: LobbyFace): VNode {
  return (
    <section class="guests">
      <h2>{count}</h2>
      <ul>
        {guests.map(({ name, seat, note, isMe }) => (
          <li key={name} class={isMe ? 'me' : ''}>
            {seat !== null && <small>{seat + 1}</small>}
            <b>{name}</b>
            {note && <small>{note}</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}
