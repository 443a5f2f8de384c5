import { LIMITS, Refusal } from '../../apps/server/limits.ts';
import type { Memory } from '../../apps/server/memory.ts';
import { InputError } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import type { Files, OptionValues } from '../../engine/options.ts';
import type { TaskRunner } from '../../runtime/thread-pool.ts';
import type { JobTask } from '../../runtime/worker-jobs.ts';
import { GRACE_MS, type JoinRequest } from '../protocol.ts';
import type { BotTask } from './bots.ts';
import { Feed } from './broadcaster.ts';
import { checkedPlan, type Plan } from './config.ts';
import { type Line, type Occupant, Roster } from './members.ts';
import { Play } from './room-match.ts';

/** Also said of a room that does not exist, so that it tells nothing about a code. */
export const NOT_THE_CREATOR =
  'Only whoever opened a room can change its files, at the server that opened it.';

export interface Venue {
  code: string;
  pool: TaskRunner<BotTask | JobTask>;
  memory: Memory;
  lanUrl: string | null;
  /** Whether the files are the creator's own, and not the server's. */
  ownsFiles: boolean;
  onFault(error: unknown): void;
  onClosed(): void;
}

/** A room without its transport: who is in it, what they play, and the match under way. */
export class Table {
  readonly roster = new Roster();
  readonly feed: Feed = new Feed(this);
  play: Play | undefined;
  host: Occupant | undefined;
  creator: Occupant | undefined;
  round = 0;
  private isClosed = false;
  private readonly idle = setTimeout(
    () => this.close('The room was closed because nobody did anything for an hour.'),
    LIMITS.idleMs,
  );

  constructor(
    public plan: Plan,
    readonly venue: Venue,
  ) {}

  get isPlaying(): boolean {
    return this.play?.match.isOver === false;
  }

  find(token: string): Occupant | undefined {
    return this.roster.people.find((person) => person.token === token);
  }

  admit({ name, watch }: JoinRequest): Occupant {
    this.requireSpace();
    // The creator's was checked before the room opened, which nobody else would ever close.
    if (this.creator) this.venue.memory.requireSpare();
    this.stayAwake();
    const person = this.roster.add('person', name, watch && !this.creator ? 'Host' : 'Player');
    person.wantsSeat = !watch;
    this.creator ??= person;
    this.host ??= person;
    this.expect(person, LIMITS.arrivalMs);
    if (this.play && this.isPlaying && !watch) {
      const open = this.roster.openSeats(this.play.match.seats.length);
      this.roster.place(person, this.play.seatLate(person, open) ?? null);
    }
    this.rosterChanged();
    return person;
  }

  attach(person: Occupant, line: Line): void {
    const older = person.line;
    if (older) this.feed.remove(older);
    person.line = line;
    older?.close('You have joined this room from somewhere else.');
    clearTimeout(person.absence);
    line.send({ type: 'welcome', you: person.id, acted: person.acted });
    this.feed.add(line, person);
    if (!older) this.play?.tellPresence(person);
  }

  detach(person: Occupant, line: Line): void {
    if (person.line !== line) return;
    person.line = undefined;
    this.feed.remove(line);
    this.expect(person, GRACE_MS);
    this.guarded(() => this.play?.tellPresence(person));
  }

  stayAwake(): void {
    this.idle.refresh();
  }

  dismiss(gone: Occupant, reason?: string): void {
    this.hangUp(gone, reason);
    this.roster.remove(gone);
    const { people } = this.roster;
    if (people.length === 0) {
      this.close('Everyone has left.');
      return;
    }
    if (gone === this.host) this.host = people.find(({ line }) => line) ?? people[0];
    if (this.isPlaying && gone.seat !== null) {
      const standIn = this.plan.rules.bots?.standIn ? this.roster.add('stand-in') : undefined;
      if (standIn) standIn.seat = gone.seat;
      this.play?.unseat(gone, standIn);
    }
    this.rosterChanged();
  }

  sit(person: Occupant, seat: Seat | null): void {
    this.requirePause();
    if (seat === person.seat) return;
    this.roster.place(person, seat === null ? null : this.openSeat(seat));
    person.wantsSeat = seat !== null;
    this.rosterChanged();
  }

  seatBot(wanted: Seat | undefined): void {
    this.requirePause();
    if (!this.plan.rules.bots) throw new InputError('Bots do not play this game in a room.');
    const seat = this.openSeat(wanted);
    this.requireSpace();
    this.roster.place(this.roster.add('bot'), seat);
    this.rosterChanged();
  }

  configure(options: OptionValues, files = this.plan.files): void {
    this.requirePause();
    this.plan = checkedPlan(this.plan.game, options, files, this.plan.options);
    const bots = this.roster.occupants.filter(({ kind }) => kind !== 'person');
    if (!this.plan.rules.bots) for (const bot of bots) this.roster.remove(bot);
    this.reset();
  }

  /** Only the creator, since the host's view and the replay show the files to nobody else. */
  checkUploader(token: string): void {
    const person = this.find(token);
    if (!person || person !== this.creator) throw new Refusal(403, NOT_THE_CREATOR);
    this.requirePause();
  }

  replaceFiles(token: string, options: OptionValues, files: Files, ownsFiles: boolean): void {
    this.checkUploader(token);
    this.configure(options, files);
    this.venue.ownsFiles = ownsFiles;
  }

  start(): void {
    this.requirePause();
    this.venue.memory.requireSpare();
    this.play = new Play(this.plan, this.roster.lineUp(this.plan.rules), this.venue, {
      changed: (events) => this.feed.changed(events),
      ended: () => this.rosterChanged(),
      failed: (error) => this.fail(error),
    });
    this.round++;
    this.feed.lobbyChanged();
    this.play.start();
  }

  reset(): void {
    this.play?.stop();
    this.play = undefined;
    this.rosterChanged();
  }

  /** A fault ends this room and no other. */
  fail(error: unknown): void {
    if (error instanceof InputError) this.close(error.message);
    else {
      this.venue.onFault(error);
      this.close('The room was closed by a fault in Tickcade.');
    }
  }

  close(reason: string): void {
    if (this.isClosed) return;
    this.isClosed = true;
    clearTimeout(this.idle);
    this.play?.stop();
    for (const person of this.roster.people) this.hangUp(person, reason);
    this.roster.occupants = [];
    this.venue.onClosed();
  }

  private hangUp(person: Occupant, reason: string | undefined): void {
    const { line } = person;
    clearTimeout(person.absence);
    person.line = undefined;
    if (line) this.feed.remove(line);
    line?.close(reason);
  }

  private expect(person: Occupant, ms: number): void {
    person.absence = setTimeout(() => this.guarded(() => this.dismiss(person)), ms);
  }

  /** For work that no message asked for, where a fault would end the process. */
  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
  }

  private rosterChanged(): void {
    if (!this.isPlaying) this.roster.reseat(this.plan.rules);
    this.feed.lobbyChanged();
  }

  private openSeat(wanted: Seat | undefined): Seat {
    const open = this.roster.openSeats(this.plan.rules.mostSeats);
    const seat = wanted ?? open[0];
    if (open.includes(seat)) return seat;
    throw new InputError(wanted === undefined ? 'Every seat is taken.' : 'That seat is not free.');
  }

  private requireSpace(): void {
    if (this.roster.occupants.length < LIMITS.membersPerRoom) return;
    throw new Refusal(409, `This room is full: it holds ${LIMITS.membersPerRoom}.`);
  }

  private requirePause(): void {
    if (this.isPlaying) throw new InputError('That must wait until the game is over.');
  }
}
