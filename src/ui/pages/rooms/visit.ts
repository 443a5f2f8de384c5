import { InputError } from '../../../engine/errors.ts';
import { type RoomRules, roomRules } from '../../../engine/room.ts';
import type { RoomClient } from '../../../rooms/client/client.ts';
import type { Member } from '../../../rooms/protocol.ts';
import type { Invitation } from '../../../runtime/drivers/driver.ts';
import type { Arcade, RoomVisit } from '../../shell/arcade.ts';
import type { Cabinet } from '../../shell/cabinet.ts';
import { invitationTo, routeOf } from './invitation.ts';
import { lobbyPage } from './lobby-page.ts';
import { RoomGame } from './room-game.ts';

/** In a larger room, comings and goings would drown the game's own messages. */
const MOST_ANNOUNCED = 12;

function newsOf(before: readonly Member[], now: readonly Member[]): string | undefined {
  if (before === now || now.length > MOST_ANNOUNCED) return undefined;
  const gone = before.find(({ id }) => !now.some((member) => member.id === id));
  if (gone) return `${gone.name} has left.`;
  for (const { id, name, away, seat } of now) {
    const earlier = before.find((member) => member.id === id);
    if (!earlier) return `${name} ${seat === null ? 'is watching' : 'has joined'}.`;
    if (earlier.away !== away) return `${name} ${away ? 'has lost the connection' : 'is back'}.`;
  }
  return undefined;
}

/** A stay in one room: puts its lobby or its match on the screen, as the host moves between them. */
export class Visit implements RoomVisit {
  readonly route: string;
  readonly invitation: Invitation;
  private shown: number | 'lobby' | undefined;
  private members: readonly Member[];

  private constructor(
    readonly arcade: Arcade,
    readonly cabinet: Cabinet,
    readonly client: RoomClient,
  ) {
    this.route = routeOf(client.lobby.code);
    this.invitation = invitationTo(client.lobby, client.ticket.server, client.isHost);
    this.members = client.lobby.members;
  }

  static async begin(arcade: Arcade, client: RoomClient): Promise<void> {
    const cabinet = await arcade.cabinet(client.lobby.game).catch((error) => {
      client.leave();
      throw error;
    });
    if (client.closedBecause) throw new InputError(client.closedBecause);
    const visit = new Visit(arcade, cabinet, client);
    arcade.visit?.leave();
    arcade.visit = visit;
    arcade.platform.rooms.tickets.hold(client.ticket);
    client.subscribe({
      changed: () => visit.follow(),
      refused: (reason, action) => action === undefined && visit.refused(reason),
      closed: (reason) => arcade.fail(new InputError(reason)),
    });
    visit.follow();
  }

  get rules(): RoomRules {
    return roomRules(this.cabinet.game, this.client.lobby.options.mode);
  }

  get trouble(): string | undefined {
    const { seemsGone, status } = this.client;
    if (seemsGone) return 'The server may have stopped. Keep waiting, or leave the room.';
    return status === 'reconnecting' ? 'The connection is down. Reconnecting…' : undefined;
  }

  show(): void {
    const { arcade, cabinet } = this;
    const { options } = this.client.lobby;
    if (this.shown === 'lobby') arcade.land(this.route, lobbyPage(this));
    else arcade.begin(cabinet, { ...options, ...cabinet.displayOptions() }, new RoomGame(this));
  }

  leave(): void {
    this.client.leave();
    this.arcade.platform.rooms.tickets.hold(undefined);
    this.arcade.visit = undefined;
  }

  stepOut(): void {
    this.client.disconnect();
    this.arcade.visit = undefined;
  }

  private follow(): void {
    const { arcade } = this;
    const { lobby, view, status } = this.client;
    if (status === 'closed') return;
    const due = lobby.phase === 'waiting' || view === null ? 'lobby' : lobby.round;
    const news = newsOf(this.members, lobby.members);
    this.members = lobby.members;
    if (due !== this.shown) {
      this.shown = due;
      this.show();
    } else if (news) arcade.session?.notify({ text: news, colour: 'cyan' });
    arcade.platform.redraw();
  }

  private refused(reason: string): void {
    const { arcade } = this;
    if (arcade.page) arcade.error = reason;
    else arcade.session?.notify({ text: reason, colour: 'bad' });
    arcade.platform.redraw();
  }
}
