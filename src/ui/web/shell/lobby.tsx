import type { VNode } from 'preact';
import { t, translate } from '../../language.ts';
import type { LobbyDisplay } from '../../widgets/menu.ts';
import { QrCode } from '../qr.tsx';

export function InvitationCard({ code, link, note, qr }: LobbyDisplay): VNode {
  // A narrow screen would otherwise break the line inside the code.
  const [server, route] = link.split(/(?=#)/);
  return (
    <section class="invitation" aria-label={t('room.invite.label', 'Invitation')}>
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

export function RosterList({ count, entries }: LobbyDisplay): VNode {
  return (
    <section class="roster">
      <h2>{count}</h2>
      <ul>
        {entries.map(({ name, seat, note, isMe }) => (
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
