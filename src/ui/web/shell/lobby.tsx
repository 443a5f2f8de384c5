import type { VNode } from 'preact';
import { translate } from '../../language.ts';
import type { LobbyFace } from '../../shell/menu.ts';
import { QrCode } from '../qr.tsx';

export function InvitationCard({ code, link, note, qr }: LobbyFace): VNode {
  // A narrow screen would otherwise break the line inside the code.
  const [server, route] = link.split(/(?=#)/);
  return (
    <section class="invitation" aria-label="Invitation">
      <strong class="room-code">{code}</strong>
      {qr && <QrCode modules={qr} />}
      <code>
        {server}
        <wbr />
        {route}
      </code>
      <p class={qr ? '' : 'warning'}>{translate(note)}</p>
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
