// The room that we are in. It follows the server, and puts the lobby or the match on the screen
// as the host moves between them.

import { InputError } from '../../../engine/errors.ts';
import type { RoomClient } from '../../../rooms/client/client.ts';
import { messageOf, REMOVED } from '../../../rooms/protocol.ts';
import type { Invitation, RoomMember } from '../../../runtime/drivers/driver.ts';
import { t } from '../../language.ts';
import { nameText } from '../../player-names.ts';
import type { StatusItem } from '../../presenter.ts';
import type { LoadedGame } from '../../shell/loaded-game.ts';
import type { CurrentRoom } from '../../shell/navigator.ts';
import { ask } from '../question.ts';
import { closingFact } from './closing-date.ts';
import { invitationTo, outwardAddresses, routeOf } from './invitation.ts';
import { costOfLeaving } from './leaving.ts';
import { lobbyPage, scoresPage } from './lobby-page.ts';
import { pickPage } from './pick-page.ts';
import { forgetSeat, rememberSeat } from './recent-seats.ts';
import { isKept, type RoomInfo, type RoomServices } from './room.ts';
import { RoomGame } from './room-game.ts';
import { RoomReport } from './room-report.ts';

/** In a larger room, comings and goings would drown the game's own messages. */
const MOST_ANNOUNCED = 12;

function newsOf(before: readonly RoomMember[], now: readonly RoomMember[]): string | undefined {
  if (before === now || now.length > MOST_ANNOUNCED) return undefined;
  const gone = before.find(
    ({ id, picking }) => !picking && !now.some((member) => member.id === id),
  );
  if (gone) return t('room.news.left', '{name} has left.', { name: nameText(gone.name) });
  for (const { id, name: given, away, seat, picking } of now) {
    if (picking) continue;
    const name = nameText(given);
    const earlier = before.find((member) => member.id === id && !member.picking);
    if (!earlier && seat === null) return t('room.news.watching', '{name} is watching.', { name });
    if (!earlier) return t('room.news.joined', '{name} has joined.', { name });
    if (earlier.away === away) continue;
    if (away) return t('room.news.away', '{name} has lost the connection.', { name });
    return t('room.news.back', '{name} is back.', { name });
  }
  return undefined;
}

export class JoinedRoom implements CurrentRoom, RoomInfo {
  readonly route: string;
  readonly addresses: string[];
  invitation: Invitation;
  readonly report: RoomReport = new RoomReport(this);
  private linkKey: string | undefined;
  private shown: number | 'lobby' | 'pick' | undefined;
  private wasUnsaved = false;
  private members: readonly RoomMember[];
  private rememberedAs: string | undefined;

  private constructor(
    readonly services: RoomServices,
    readonly loaded: LoadedGame,
    readonly client: RoomClient,
  ) {
    this.route = routeOf(client.lobby.code);
    this.addresses = outwardAddresses(client.lobby, client.ticket.server);
    this.invitation = this.invitationAt(this.addresses[0]);
    this.members = client.lobby.members;
  }

  static async begin(services: RoomServices, client: RoomClient): Promise<void> {
    const loaded = await services.games.load(client.lobby.game).catch((error) => {
      client.leave();
      throw error;
    });
    if (client.closedBecause) throw new InputError(client.closedBecause);
    const room = new JoinedRoom(services, loaded, client);
    services.nav.setRoom(room);
    const { tickets } = services.platform.rooms;
    tickets.hold(client.ticket);
    client.subscribe({
      changed: () => room.follow(),
      refused: (reason, action) => action === undefined && services.nav.warn(reason),
      closed: (reason) => {
        if (messageOf(reason)?.id === REMOVED.id) forgetSeat(tickets, client.ticket);
        services.nav.fail(new InputError(reason));
      },
    });
    room.follow();
    // A damaged report costs only its button.
    room.report.recover().catch(() => {});
  }

  get connectionProblem(): string | undefined {
    const { seemsGone, status, isSending } = this.client;
    const isDown = status === 'reconnecting';
    if (isSending) {
      return isDown
        ? t('room.sendingLater', 'The connection is down. Still sending your move…')
        : t('room.sending', 'Sending your move…');
    }
    if (seemsGone)
      return t(
        'room.serverGone',
        'Still no connection. Stay here to keep your place, and check your network.',
      );
    return isDown ? t('room.reconnecting', 'The connection is down. Reconnecting…') : undefined;
  }

  get closing(): StatusItem | undefined {
    return closingFact(this.client.lobby);
  }

  showNextAddress(): void {
    this.addresses.push(...this.addresses.splice(0, 1));
    this.invitation = this.invitationAt(this.addresses[0]);
  }

  show(): void {
    const { nav } = this.services;
    const options = { ...this.client.lobby.options, ...this.loaded.displayOptions() };
    if (this.shown === 'lobby') nav.showPage(this.route, lobbyPage(this));
    else if (this.shown === 'pick') nav.showPage(this.route, pickPage(this));
    else nav.showGame(this.loaded, options, new RoomGame(this));
  }

  get isPlaying(): boolean {
    return this.client.lobby.phase === 'playing' && this.client.me.seat !== null;
  }

  askToLeave(
    leave = (): void | Promise<void> => this.services.nav.go(`${this.loaded.game.id}/menu`),
  ): void {
    ask(
      this.services,
      () => ({
        title: t('room.leave.ask', 'Leave the room?'),
        text: costOfLeaving(this),
        yes: t('room.leave.yes', 'Leave'),
      }),
      leave,
    );
  }

  leave(): void {
    this.client.leave();
    this.services.platform.rooms.tickets.hold(undefined);
  }

  disconnect(): void {
    this.client.disconnect();
  }

  private invitationAt(outward: string | undefined): Invitation {
    const { lobby, ticket, isHost } = this.client;
    return invitationTo(lobby, { server: ticket.server, outward }, isHost);
  }

  private follow(): void {
    const { services } = this;
    const { lobby, view, status, me } = this.client;
    if (status === 'closed') return;
    this.rememberSeat();
    if (lobby.linkKey !== this.linkKey) this.invitation = this.invitationAt(this.addresses[0]);
    this.linkKey = lobby.linkKey;
    const stage = lobby.phase === 'waiting' || view === null ? 'lobby' : lobby.round;
    const due = me.picking ? 'pick' : stage;
    const news = !isKept(lobby) && newsOf(this.members, lobby.members);
    this.members = lobby.members;
    if (due !== this.shown) {
      const wasPlaying = typeof this.shown === 'number';
      this.shown = due;
      this.show();
      if (wasPlaying && lobby.endedEarly?.length) services.nav.open(scoresPage(this));
    } else if (news) services.nav.running?.notify({ text: news, colour: 'cyan' });
    this.warnIfUnsaved();
    services.platform.redraw();
  }

  private rememberSeat(): void {
    const { client, services } = this;
    const seat = `${isKept(client.lobby)} ${client.me.name}`;
    if (seat !== this.rememberedAs) rememberSeat(services.platform.rooms.tickets, client);
    this.rememberedAs = seat;
  }

  private warnIfUnsaved(): void {
    const isUnsaved = this.client.isHost && this.client.lobby.unsaved === true;
    if (isUnsaved && !this.wasUnsaved) {
      this.services.nav.warn(
        t('room.unsaved', 'The server cannot save this room. A restart would lose it.'),
      );
    }
    this.wasUnsaved = isUnsaved;
  }
}
