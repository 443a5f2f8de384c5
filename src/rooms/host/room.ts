// A room: what it plays, the match under way, and how it ends. It knows no transport.
// A request that cannot be met throws `InputError` before it changes anything.

import { errorText, GameFault, InputError } from '../../engine/errors.ts';
import { HOUSE, type Seat } from '../../engine/game.ts';
import type { Text } from '../../engine/messages.ts';
import type { OptionValues } from '../../engine/options.ts';
import { Journal } from '../journal/journal.ts';
import { keptUntil } from '../journal/keeping.ts';
import { type Lobby, type Made, newCode, reasonFor, TOO_LATE } from '../protocol.ts';
import { Attendance } from './attendance.ts';
import { Broadcaster } from './broadcaster.ts';
import { ClosingDate } from './closing-date.ts';
import { checkedConfig, type RoomConfig, type RoomFiles } from './config.ts';
import type { RoomEnvironment } from './environment.ts';
import { ROOM_LIMITS } from './limits.ts';
import { MemberList, type MemberState } from './members.ts';
import { isLate } from './moment.ts';
import { CLOSED, REFUSED } from './reasons.ts';
import { storedFiles } from './restore.ts';
import { type MatchListener, RoomMatch } from './room-match.ts';

export class Room {
  readonly members: MemberList;
  readonly broadcaster: Broadcaster;
  readonly attendance: Attendance;
  readonly closing: ClosingDate = new ClosingDate(this);
  match: RoomMatch | undefined;
  isClosed = false;
  private activeAt = performance.now();
  private idleTimer: ReturnType<typeof setTimeout> | undefined;

  /** With a journal that has been replayed, it carries on from there. That throws if it is damaged. */
  constructor(
    readonly code: string,
    public config: RoomConfig,
    readonly environment: RoomEnvironment,
    /** Called when the room ends, and also when it leaves this server. */
    private readonly onClosed: () => void,
    readonly journal = new Journal(),
  ) {
    this.members = new MemberList(journal);
    this.broadcaster = new Broadcaster(this, environment, (error) => this.fail(error));
    this.attendance = new Attendance(this, this.broadcaster);
    if (!this.members.settings.linkKey) this.members.set({ linkKey: newCode() });
    if (journal.state.match) this.match = this.newMatch();
    if (journal.state.game) this.attendance.carryOn();
    else this.recordConfig(true);
    journal.listener = {
      beforeWrite: () => this.match?.recordProgress(),
      savingChanged: (error) => {
        environment.onSavingChanged?.(code, error);
        this.broadcaster.lobbyChanged();
      },
      lost: () => this.suspend(),
    };
    this.watchForIdle();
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

  /** The controls would give away a party's answers, or those in the creator's file. */
  get guestsMayHost(): boolean {
    const hasUploads = Object.keys(this.journal.state.files.uploaded).length > 0;
    return !this.config.rules.hostView && !hasUploads;
  }

  noteActivity(): void {
    this.activeAt = performance.now();
    if (this.isPlaying) this.closing.check();
  }

  /** Waits for the journal, and says whether the room is still here. */
  async saved(): Promise<boolean> {
    await this.journal.written();
    return !this.isClosed;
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
    const match = this.newMatch(players);
    this.match = match;
    this.closing.set(closesAt);
    this.members.set({ round: this.round + 1, endedEarly: [] });
    this.broadcaster.lobbyChanged();
    match.start();
    for (const player of players) if (player.away) match.seats.tellPresence(player);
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
    if (wasKept) {
      this.closing.set(null);
      this.attendance.awaitAbsent();
    }
    this.members.set({ endedEarly });
    this.members.removeStandIns();
    this.membersChanged();
  }

  /** `n` is used up even if the action is refused, so that one sent again is ignored. */
  act(player: MemberState, n: number, raw: unknown, made?: Made): void {
    if (n <= player.acted) return;
    this.members.update(player, { acted: n });
    if (made && isLate(this, made)) throw new InputError(TOO_LATE);
    this.play(this.match?.seats.of(player), () => this.config.game.parseAction(raw));
  }

  /** One of the game's own commands for the host. */
  command(raw: unknown): void {
    const { command } = this.config.rules;
    if (!command) throw new InputError(REFUSED.noCommands);
    this.play(HOUSE, () => command(raw));
  }

  /** A fault ends this room and no other. */
  fail(error: unknown): void {
    if (error instanceof InputError) this.close(errorText(error));
    else {
      this.environment.onFault(error);
      this.close(CLOSED.fault);
    }
  }

  /** For work that no client asked for, where a fault would end the process. */
  guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
  }

  close(reason: Text): void {
    if (this.isClosed) return;
    this.stop();
    this.journal.remove().catch(this.environment.onFault);
    this.attendance.dismissAll(reason);
    this.broadcaster.publish();
    this.journal.afterFlush(this.onClosed);
  }

  /** Stops the room here without ending it. Its clients look for the server that has it next. */
  async suspend(): Promise<void> {
    if (this.isClosed) return;
    this.stop();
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

  private watchForIdle(): void {
    if (this.isKept) this.activeAt = performance.now();
    const left = this.activeAt + ROOM_LIMITS.idleMs - performance.now();
    if (left > 0) this.idleTimer = setTimeout(() => this.watchForIdle(), left);
    else this.close(CLOSED.idle);
  }

  private stop(): void {
    this.isClosed = true;
    clearTimeout(this.idleTimer);
    this.attendance.stop();
    this.closing.stop();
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
      dealFailed: (error) => this.callOff(error),
      failed: (error) => this.fail(error),
    };
    return new RoomMatch(this.config, this.journal, this.environment, listener, players);
  }

  /** Other options may give a match that can be dealt, so everyone goes back to the lobby. */
  private callOff(error: unknown): void {
    if (error instanceof GameFault || !(error instanceof InputError)) this.fail(error);
    else {
      this.reset();
      // The lobby first, since a screen drops its notice when it changes.
      this.broadcaster.publish();
      this.broadcaster.sendToAll({ type: 'refused', ...reasonFor(errorText(error)) });
    }
  }

  private play(seat: Seat | undefined, action: () => unknown): void {
    if (!this.match) throw new InputError(REFUSED.notBegun);
    if (seat === undefined) throw new InputError(REFUSED.noSeat);
    const refusal = this.match.act(seat, action());
    if (refusal !== undefined) throw new InputError(refusal);
  }
}
