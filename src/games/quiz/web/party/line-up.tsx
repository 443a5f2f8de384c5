// Before the first roll: how to join, who has come, and a player's choice of pawn or team.

import './line-up.css';
import type { VNode } from 'preact';
import type { Invitation } from '../../../../runtime/drivers/driver.ts';
import { t } from '../../../../ui/language.ts';
import { QrCode } from '../../../../ui/web/qr.tsx';
import type { Lane } from '../../presenter/party/lanes.ts';
import { type PickerRow, sizeLabel } from '../../presenter/party/picker.ts';
import { moreLabel } from '../../presenter/party/scene.ts';
import { PawnArt } from './pawn.tsx';

/** More than these are only counted, so that the rest stay large enough to read. */
const MOST_PAWNS = 39;
const MOST_MEMBERS = 14;

export function JoinPanel({ code, link, qr }: Invitation): VNode {
  const [server, route] = link.split(/(?=\/#)/);
  return (
    <section class="party-join" aria-label={t('quiz.party.invitation', 'Invitation')}>
      {qr && <QrCode modules={qr} />}
      <p>
        <span>{t('quiz.party.joinWith', 'Join with the code')}</span> <strong>{code}</strong>{' '}
        <code>
          {server}
          <wbr />
          {route}
        </code>
      </p>
    </section>
  );
}

function Members({ team, most }: { team: NonNullable<Lane['team']>; most: number }): VNode {
  const names = team.names.slice(0, most);
  return (
    <p>
      <b>{sizeLabel(team.size)}</b>
      {names.map((name, index) => (
        <bdi key={index} class="quiz-name">
          {name}
        </bdi>
      ))}
      {names.length < team.names.length && '…'}
    </p>
  );
}

export function Crowd({ lanes }: { lanes: Lane[] }): VNode {
  const bySeat = [...lanes].sort((one, other) => one.seat - other.seat);
  const [shown, rest] = [bySeat.slice(0, MOST_PAWNS), bySeat.slice(MOST_PAWNS)];
  const cells = shown.length + Math.min(1, rest.length);
  const isOfTeams = lanes.some(({ team }) => team);
  const across = Math.min(cells, isOfTeams ? 4 : Math.ceil(Math.sqrt(cells * 1.5)));
  const down = Math.ceil(cells / across);
  const most = Math.floor(MOST_MEMBERS / down);
  return (
    <ul
      class="party-crowd"
      aria-label={t('quiz.party.race', 'The race')}
      style={{ '--across': across, '--down': down }}
    >
      {shown.map(({ seat, name, pawn, team }) => (
        <li key={seat} data-hue={pawn.colour} data-team={team && true}>
          {/* A new key makes a changed pawn jump. */}
          <PawnArt key={`${pawn.shape} ${pawn.colour}`} {...pawn} />
          <bdi class="quiz-name">{name}</bdi>
          {team && <Members team={team} most={most} />}
        </li>
      ))}
      {rest.length > 0 && <li>{moreLabel(rest.length)}</li>}
    </ul>
  );
}

export function Picker({ rows, pick }: { rows: PickerRow[]; pick(target: number): void }): VNode {
  return (
    <div class="party-picker">
      {rows.map(({ id, label, options }) => (
        <section key={id} aria-label={label} data-row={id}>
          <h2>{label}</h2>
          {options.map(({ target, pawn, label: name, note, isChosen }) => (
            <button key={target} type="button" aria-pressed={isChosen} onClick={() => pick(target)}>
              <PawnArt {...pawn} />
              <span class={note ? undefined : 'sr-only'}>
                {name} <small>{note}</small>
              </span>
            </button>
          ))}
        </section>
      ))}
    </div>
  );
}
