// Who sits where in a match that has begun. Arrivals, departures and new names become house
// actions, so they are all in the replay.

import type { RoomRules, Seat } from '../../engine/game.ts';
import type { Journal } from '../journal/journal.ts';
import type { MatchState } from '../journal/state.ts';
import type { Bots } from './bots.ts';
import type { MemberState } from './members.ts';

export class MatchSeats {
  private readonly players: MatchState['players'];
  private readonly byMember = new Map<number, Seat>();

  /** `tellGame` plays a house action, and says whether the game took it. */
  constructor(
    private readonly rules: RoomRules,
    private readonly journal: Journal,
    private readonly bots: Bots,
    private readonly tellGame: (action: unknown) => boolean,
  ) {
    this.players = (journal.state.match as MatchState).players;
    for (const [seat, { member }] of this.players.entries()) {
      const player = journal.state.members.find(({ id }) => id === member);
      if (player) this.noteSeat(player, seat);
    }
  }

  of(member: MemberState): Seat | undefined {
    return this.byMember.get(member.id);
  }

  tellPresence(player: MemberState): void {
    const seat = this.of(player);
    const { presence } = this.rules;
    if (presence && seat !== undefined) this.tellGame(presence(seat, !player.away));
  }

  /** Gives a newcomer one of the `open` seats, if the game will have them. */
  seatLate(person: MemberState, open: Seat[]): Seat | null {
    const { lateJoin, arrive } = this.rules;
    const seat = arrive ? this.seatForArrival(open) : open[0];
    if (!lateJoin || seat === undefined) return null;
    if (arrive && !this.tellGame(arrive(seat, person.name))) return null;
    this.sit(person, seat);
    return seat;
  }

  /** Gives someone who had left the seat that was theirs, if it is among the `open` ones. */
  seatAgain(person: MemberState, open: Seat[]): Seat | undefined {
    const seat = open.find((candidate) => this.players[candidate]?.owner === person.id);
    if (seat === undefined) return undefined;
    const { rejoin } = this.rules;
    const { name } = this.players[seat];
    if (rejoin) this.tellGame(rejoin(seat));
    this.sit(person, seat);
    if (name !== person.name) this.rename(person);
    return seat;
  }

  /** By seat. */
  get pupils(): (string | null)[] {
    return this.players.map(({ pupil }) => pupil ?? null);
  }

  forgetPupil(pupil: string): void {
    this.changeSeatOf(pupil, { pupil: null });
  }

  /** The pupil's seat is now `person`'s to come back to. */
  passSeat(pupil: string, person: MemberState): void {
    this.changeSeatOf(pupil, { owner: person.id });
  }

  /** Takes over a member's new name, and who they are in the class. */
  rename({ id, name, pupil = null }: MemberState): void {
    const seat = this.byMember.get(id);
    if (seat === undefined) return;
    this.journal.record({ type: 'seated', seat, member: id, name, pupil });
    const { rename } = this.rules;
    if (rename) this.tellGame(rename(seat, name));
  }

  /** A player has gone for good, and `standIn` plays on for them. */
  unseat(player: MemberState, standIn?: MemberState): void {
    const seat = this.byMember.get(player.id);
    if (seat === undefined) return;
    this.byMember.delete(player.id);
    this.journal.record({ type: 'seated', seat, member: null, name: this.players[seat].name });
    this.bots.remove(seat);
    if (standIn) {
      this.sit(standIn, seat);
      this.bots.wake();
    } else if (this.rules.leave) this.tellGame(this.rules.leave(seat));
  }

  /** A game that is told of arrivals keeps a score for each seat, so a used seat is a last resort. */
  private seatForArrival(open: Seat[]): Seat | undefined {
    const { players } = this;
    const unused = open.find((seat) => seat >= players.length);
    if (unused !== undefined || !this.rules.reusesSeats) return unused;
    const { departed, members } = this.journal.state;
    const moves = new Map([...departed, ...members].map(({ id, acted }) => [id, acted]));
    const movesAt = (seat: Seat): number => moves.get(players[seat].owner ?? 0) ?? 0;
    // Among equals the last seat, since the class sat down before whoever used up the rest.
    return [...open].sort((one, other) => movesAt(one) - movesAt(other) || other - one)[0];
  }

  private sit(player: MemberState, seat: Seat): void {
    // A stand-in plays on under the name of the player who left.
    const { id, name, kind, pupil = null } = player;
    const owned = kind === 'person' ? { name, owner: id, pupil } : this.players[seat];
    this.journal.record({ type: 'seated', seat, ...owned, member: id });
    this.noteSeat(player, seat);
  }

  private changeSeatOf(pupil: string, changes: { pupil: null } | { owner: number }): void {
    const seat = this.pupils.indexOf(pupil);
    if (seat < 0) return;
    this.journal.record({ type: 'seated', seat, ...this.players[seat], ...changes });
  }

  private noteSeat(player: MemberState, seat: Seat): void {
    this.byMember.set(player.id, seat);
    if (player.kind === 'person') this.bots.remove(seat);
    else this.bots.add(seat);
  }
}
