// A room: who is in it, what they play, and the match under way. It knows no transport.
// Every change to a room is one of its methods, which throw `InputError` before changing anything.

import { errorText, InputError } from '../../engine/errors.ts';
import { HOUSE, type Seat } from '../../engine/game.ts';
import { msg, type Text } from '../../engine/messages.ts';
import type { OptionValues } from '../../engine/options.ts';
import { quoted } from '../../engine/text.ts';
import { Journal } from '../journal/journal.ts';
import { keptUntil } from '../journal/keeping.ts';
import {
  CLASS_MARK,
  GRACE_MS,
  type Lobby,
  type Made,
  NO_NAME,
  newCode,
  type ServerMessage,
  TOO_LATE,
} from '../protocol.ts';
import { Broadcaster } from './broadcaster.ts';
import { recognise } from './class.ts';
import { ClosingDate } from './closing-date.ts';
import { checkedConfig, type RoomConfig, type RoomFiles } from './config.ts';
import { whoMakesWay } from './crowd.ts';
import type { Connection, RoomEnvironment } from './environment.ts';
import { ROOM_LIMITS } from './limits.ts';
import { type Arrival, MemberList, type MemberState } from './members.ts';
import { isLate } from './moment.ts';
import { CLOSED, REFUSED } from './reasons.ts';
import { Regrouping } from './regrouping.ts';
import { storedFiles } from './restore.ts';
import { type MatchListener, RoomMatch } from './room-match.ts';
import { seatArrival, vacateSeat } from './seating.ts';
import { RoomTimers } from './timers.ts';

export class EntryRefused extends InputError {}

export class Room {
  readonly members: MemberList;
  match: RoomMatch | undefined;
  private readonly broadcaster: Broadcaster;
  private readonly timers = new RoomTimers({
    stayedAway: (person) => this.keepsPlaceOf(person) || this.guarded(() => this.remove(person)),
    isKept: () => this.isKept,
    idle: () => this.close(CLOSED.idle),
  });
  readonly closing: ClosingDate = new ClosingDate(this, (work) => this.guarded(work));
  isClosed = false;
  private regrouping: Regrouping | undefined;

  /** With a journal that has been replayed, it carries on from there. That throws if it is damaged. */
  constructor(
    readonly code: string,
    public config: RoomConfig,
    private readonly environment: RoomEnvironment,
    /** Called when the room ends, and also when it leaves this server. */
    private readonly onClosed: () => void,
    readonly journal = new Journal(),
  ) {
    this.members = new MemberList(journal);
    this.broadcaster = new Broadcaster(this, journal, environment, (error) => this.fail(error));
    if (!this.members.settings.linkKey) this.members.set({ linkKey: newCode() });
    if (journal.state.game) this.carryOn();
    else this.recordConfig(true);
    journal.listener = {
      beforeWrite: () => this.match?.recordProgress(),
      savingChanged: (error) => {
        environment.onSavingChanged?.(code, error);
        this.broadcaster.lobbyChanged();
      },
      lost: () => this.suspend(),
    };
    this.timers.watchForIdle();
    this.closing.watch();
  }

  get round(): number {
    return this.members.settings.round;
  }

  get isPlaying(): boolean {
    return this.match?.isOver === false;
  }

  /** It stays open until a date, and some weeks more, whoever leaves. */
  get isKept(): boolean {
    return keptUntil(this.journal.state) !== undefined;
  }

  isLinkKey(key: string | undefined): boolean {
    return key?.replace(CLASS_MARK, '') === this.members.settings.linkKey;
  }

  noteActivity(): void {
    this.timers.noteActivity();
    if (this.isPlaying) this.closing.check();
  }

  /** Someone new. */
  admit(arrival: Arrival): MemberState {
    const { members } = this;
    if (members.settings.locked) throw new EntryRefused(REFUSED.locked);
    // The host cannot decide on someone who has no name.
    const canPick = members.settings.class && !members.settings.needsApproval;
    if (arrival.needsClass && !canPick) throw new EntryRefused(NO_NAME);
    // Refusing the creator would leave an empty room open. Memory was checked before it opened.
    const { memory } = this.environment;
    const isInvited = this.isLinkKey(arrival.linkKey) && !memory.isExhausted;
    if (members.settings.creator !== null && !isInvited) memory.requireSpare();
    this.makeSpace(arrival.network);
    const person = members.addPerson(arrival);
    // A client that can pick may have sent the name of whoever used the device before.
    if (!arrival.picks) recognise(this, person, arrival.name);
    return this.welcome(person);
  }

  /** The member with this token, who may have left meanwhile. Neither a lock nor approval stops them. */
  readmit(token: string, ifAway = false): MemberState | undefined {
    const { members } = this;
    const present = members.withToken(token);
    if (present && ifAway && !present.away) throw new EntryRefused(REFUSED.inUse);
    const departed = members.departedWith(token);
    if (!departed) return present;
    if (departed.id !== members.settings.creator) this.makeSpace(departed.network);
    return this.welcome(members.bringBack(departed), departed.seat);
  }

  isConnected(person: MemberState, connection: Connection): boolean {
    return this.broadcaster.connectionOf(person) === connection;
  }

  connect(person: MemberState, connection: Connection): void {
    if (this.isClosed) connection.close();
    else if (!this.members.all.includes(person))
      this.broadcaster.close(connection, CLOSED.notMember);
    else if (!this.isConnected(person, connection)) {
      const wasAway = person.away;
      this.replaceConnection(person, connection, CLOSED.elsewhere);
      this.tell(connection, { type: 'welcome', you: person.id, acted: person.acted });
      if (wasAway) this.match?.tellPresence(person);
      this.regrouping?.arrived(person);
    }
  }

  /** Waits for the journal, and says whether the room is still here. */
  async saved(): Promise<boolean> {
    await this.journal.written();
    return !this.isClosed;
  }

  /** Sends it once the journal has all that led to it. */
  tell(connection: Connection, sent: ServerMessage): void {
    this.broadcaster.send(connection, sent);
  }

  /** Their seat is kept for the grace period. */
  connectionLost(person: MemberState, connection: Connection): void {
    if (!this.isConnected(person, connection)) return;
    this.replaceConnection(person, undefined);
    this.awaitReturn(person);
    this.guarded(() => this.match?.tellPresence(person));
  }

  /** Their token brings them back, unless the host removed them. */
  remove(gone: MemberState, reason?: Text): void {
    if (reason === CLOSED.left && this.keepsPlaceOf(gone)) {
      this.replaceConnection(gone, undefined, reason);
    } else this.takeOut(gone, reason);
    if (this.members.admitted.length === 0) this.close(CLOSED.empty);
    else this.membersChanged();
  }

  sit(person: MemberState, wanted: Seat | null): void {
    this.requireNotPlaying();
    if (wanted === person.seat) return;
    const seat = wanted === null ? null : this.openSeat(wanted);
    this.members.update(person, { seat, wantsSeat: seat !== null });
    this.membersChanged();
  }

  seatBot(wanted: Seat | undefined): void {
    this.requireNotPlaying();
    if (!this.config.rules.bots) throw new InputError(REFUSED.noBots);
    const seat = this.openSeat(wanted);
    this.requireSpace();
    this.members.addBot('bot', seat);
    this.membersChanged();
  }

  configure(options: OptionValues, files: RoomFiles = this.config): void {
    this.requireNotPlaying();
    const hasNewFiles = files.files !== this.config.files;
    this.config = checkedConfig(this.config.game, options, files, this.config.options);
    this.recordConfig(hasNewFiles);
    this.reset();
  }

  start(): void {
    this.requireNotPlaying();
    this.environment.memory.requireSpare();
    const closesAt = this.closing.forNewMatch();
    const players = this.members.lineUp(this.config);
    this.match = this.newMatch(players);
    this.closing.set(closesAt);
    this.members.set({ round: this.round + 1, endedEarly: [] });
    this.broadcaster.lobbyChanged();
    this.match.start();
    for (const player of players) if (player.away) this.match.tellPresence(player);
  }

  /** Ends a match that is on at the game's own podium, or else in the lobby with its scores. */
  finish(): void {
    const { finish } = this.config.rules;
    if (this.isPlaying && finish) this.play(HOUSE, () => finish);
    else if (!this.isKept) this.reset(this.isPlaying ? this.match?.results : []);
  }

  reset(endedEarly: Lobby['results'] = []): void {
    const wasKept = this.isKept;
    this.match?.stop();
    this.match = undefined;
    this.journal.record({ type: 'reset' });
    if (wasKept) this.stopKeeping();
    this.members.set({ endedEarly });
    this.members.removeStandIns();
    this.membersChanged();
  }

  /** `n` is used up even if the action is refused, so that one sent again is ignored. */
  act(player: MemberState, n: number, raw: unknown, made?: Made): void {
    if (n <= player.acted) return;
    this.members.update(player, { acted: n });
    if (made && isLate(this, made)) throw new InputError(TOO_LATE);
    this.play(this.match?.seatOf(player), () => this.config.game.parseAction(raw));
  }

  /** One of the game's own commands for the host. */
  command(raw: unknown): void {
    const { command } = this.config.rules;
    if (!command) throw new InputError(REFUSED.noCommands);
    this.play(HOUSE, () => command(raw));
  }

  signal(sender: MemberState, kind: string, raw: unknown): void {
    const { signals = {}, keptSignals = [] } = this.config.rules;
    if (!Object.hasOwn(signals, kind)) {
      throw new InputError(
        msg('room.refused.noSignal', 'This game has no {kind}.', { kind: quoted(kind) }),
      );
    }
    if (this.isPlaying && sender.seat === null && sender !== this.members.host) {
      throw new InputError(REFUSED.spectator);
    }
    const signal = { from: sender.id, name: sender.name, kind, data: signals[kind](raw) };
    if (this.match && keptSignals.includes(kind)) {
      this.match.keep(signal);
      this.broadcaster.lobbyChanged();
    } else this.broadcaster.sendToOthers(sender, { type: 'signal', ...signal });
  }

  /** A fault ends this room and no other. */
  fail(error: unknown): void {
    if (error instanceof InputError) this.close(errorText(error));
    else {
      this.environment.onFault(error);
      this.close(CLOSED.fault);
    }
  }

  close(reason: Text): void {
    if (this.isClosed) return;
    this.stopTimers();
    this.journal.remove().catch(this.environment.onFault);
    for (const person of this.members.people) {
      this.replaceConnection(person, undefined, reason);
      this.members.remove(person);
    }
    this.broadcaster.publish();
    this.journal.afterFlush(this.onClosed);
  }

  /** Stops the room here without ending it. Its clients look for the server that has it next. */
  async suspend(): Promise<void> {
    if (this.isClosed) return;
    this.stopTimers();
    this.broadcaster.stop();
    this.onClosed();
    await this.journal.release().catch(this.environment.onFault);
  }

  membersChanged(): void {
    this.members.chooseHost(this.guestsMayHost);
    if (!this.isPlaying) this.members.reseat(this.config.rules);
    this.broadcaster.lobbyChanged();
  }

  requireNotPlaying(): void {
    if (this.isPlaying) throw new InputError(REFUSED.playing);
  }

  private stopTimers(): void {
    this.isClosed = true;
    this.timers.stop();
    this.closing.stop();
    this.regrouping?.cancel();
    this.match?.stop();
  }

  private recordConfig(withFiles: boolean): void {
    const { game, options } = this.config;
    this.journal.record({ type: 'configured', game: game.id, options });
    if (!withFiles) return;
    this.journal.record({
      type: 'files',
      files: storedFiles(this.config, this.environment.serverFiles),
    });
  }

  private newMatch(players?: MemberState[]): RoomMatch {
    const listener: MatchListener = {
      changed: (events) => {
        if (this.config.rules.takesTurns) this.broadcaster.lobbyChanged();
        this.broadcaster.changed(events);
      },
      ended: () => {
        this.closing.matchEnded();
        this.membersChanged();
      },
      failed: (error) => this.fail(error),
    };
    return new RoomMatch(this.config, this.journal, this.environment, listener, players);
  }

  /** Nobody is connected yet, and everyone's grace period starts afresh. */
  private carryOn(): void {
    if (this.journal.state.match) this.match = this.newMatch();
    const { people } = this.members;
    for (const person of people) {
      this.members.update(person, { away: true });
      this.awaitReturn(person);
    }
    if (!this.match || this.match.isOver) return;
    if (this.isKept) this.match.start();
    else this.regrouping = new Regrouping(this.match, people, (work) => this.guarded(work));
  }

  private play(seat: Seat | undefined, action: () => unknown): void {
    if (!this.match) throw new InputError(REFUSED.notBegun);
    if (seat === undefined) throw new InputError(REFUSED.noSeat);
    const refusal = this.match.act(seat, action());
    if (refusal !== undefined) throw new InputError(refusal);
  }

  /** Closes the one that they had, with `reason`. */
  private replaceConnection(person: MemberState, next?: Connection, reason?: Text): void {
    this.timers.stopWaitingFor(person);
    this.members.update(person, { away: !next });
    const older = this.broadcaster.setConnection(person, next);
    if (older) this.broadcaster.close(older, reason);
  }

  /** A teacher holds up no seat, and their room must outlast an outage of the whole class. */
  private awaitReturn(person: MemberState): void {
    const isTeacher =
      person === this.members.creator && person.seat === null && !this.guestsMayHost;
    if (!isTeacher) this.timers.waitFor(person, GRACE_MS);
  }

  /** Also after the game, so that a player can come back for their marks. */
  private keepsPlaceOf(person: MemberState): boolean {
    return this.isKept && (person === this.members.creator || person.seat !== null);
  }

  private stopKeeping(): void {
    this.closing.set(null);
    for (const person of this.members.people) if (person.away) this.awaitReturn(person);
  }

  /** For work that no client asked for, where a fault would end the process. */
  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
  }

  /** The controls would give away a party's answers, or those in the creator's file. */
  private get guestsMayHost(): boolean {
    const hasUploads = Object.keys(this.journal.state.files.uploaded).length > 0;
    return !this.config.rules.hostView && !hasUploads;
  }

  private openSeat(wanted: Seat | undefined): Seat {
    const open = this.members.openSeats(this.config.rules.mostSeats);
    const seat = wanted ?? open[0];
    if (open.includes(seat)) return seat;
    throw new InputError(wanted === undefined ? REFUSED.seatsTaken : REFUSED.seatTaken);
  }

  private welcome(person: MemberState, formerSeat?: Seat | null): MemberState {
    this.noteActivity();
    this.timers.waitFor(person, ROOM_LIMITS.arrivalMs);
    seatArrival(this, person, formerSeat);
    this.membersChanged();
    return person;
  }

  private takeOut(gone: MemberState, reason?: Text): void {
    const isGuest = gone.id !== this.members.settings.creator;
    const isBarred = gone.kind !== 'person' || gone.isWaiting || reason === CLOSED.removed;
    this.replaceConnection(gone, undefined, reason);
    if (this.isPlaying) vacateSeat(this, gone);
    this.members.remove(gone, { mayReturn: !(isGuest && isBarred) });
  }

  private makeSpace(network: string | undefined): void {
    const isFull = this.members.all.length >= ROOM_LIMITS.members;
    const idle = isFull && whoMakesWay(this.members, network, 'place');
    if (idle) this.takeOut(idle, CLOSED.displaced);
    else this.requireSpace();
  }

  private requireSpace(): void {
    if (this.members.all.length < ROOM_LIMITS.members) return;
    throw new EntryRefused(
      msg('room.refused.full', 'This room is full: it holds {most}.', {
        most: ROOM_LIMITS.members,
      }),
    );
  }
}
