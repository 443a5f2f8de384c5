// One match in a room: who sits where, its bots, and the timer for its next tick or deadline.
// Arrivals, departures and time-outs become house actions, so they are all in the replay.

import { InputError } from '../../engine/errors.ts';
import { type GameEvent, HOUSE, type MatchRequest, type Seat } from '../../engine/game.ts';
import { startMatch } from '../../engine/headless.ts';
import type { JobRunner } from '../../engine/jobs.ts';
import type { Match } from '../../engine/match.ts';
import { english, msg, type Text } from '../../engine/messages.ts';
import { toReplay } from '../../engine/replay.ts';
import { LiveMatch } from '../../runtime/live-match.ts';
import { PooledJobs } from '../../runtime/worker-jobs.ts';
import type { Lobby, SentSignal, ServerMessage } from '../protocol.ts';
import { Bots } from './bots.ts';
import { type RoomConfig, requestFor } from './config.ts';
import type { RoomEnvironment } from './environment.ts';
import { ROOM_LIMITS } from './limits.ts';
import type { MemberState } from './members.ts';
import { CLOSED } from './reasons.ts';

const MOVES_BETWEEN_MEMORY_CHECKS = 200;

interface MatchListener {
  changed(events: readonly GameEvent[]): void;
  ended(): void;
  failed(error: unknown): void;
}

/** Rounds a delay up to a tenth of a tick on the process's clock, so rooms share their wake-ups. */
function roundedUp(ms: number, rate: number): number {
  const step = rate ? Math.ceil(100 / rate) : 1;
  const now = performance.now();
  const due = Math.ceil((now + Math.max(1, ms)) / step) * step;
  return Math.ceil(due - now);
}

export class RoomMatch {
  readonly request: MatchRequest;
  readonly signals: Lobby['signals'] = {};
  private signalCount = 0;
  private readonly match: Match;
  private readonly live: LiveMatch;
  private readonly jobs: JobRunner;
  private readonly seats = new Map<MemberState, Seat>();
  /** By seat, of whoever sat there last. */
  private readonly names: string[];
  private readonly bots: Bots;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isStopped = false;
  private memoryCheckedAt = 0;
  private sentReplay: ServerMessage | undefined;

  constructor(
    private readonly config: RoomConfig,
    players: MemberState[],
    private readonly environment: RoomEnvironment,
    private readonly listener: MatchListener,
  ) {
    this.names = players.map(({ name }) => name);
    this.request = requestFor(config, [...this.names]);
    this.match = startMatch(config.game, this.request);
    this.jobs = new PooledJobs(config.game.id, environment.pool);
    this.live = new LiveMatch(this.match, this.request, this.jobs);
    const pauseMs = config.rules.bots?.pauseMs ?? 0;
    this.bots = new Bots(this.live, environment.pool, pauseMs, listener.failed);
    for (const [seat, player] of players.entries()) this.sit(player, seat);
  }

  get isOver(): boolean {
    return this.match.isOver;
  }

  get seatCount(): number {
    return this.match.seats.length;
  }

  get waitingOn(): Seat[] {
    return this.match.waitingOn();
  }

  /** What an action made now is meant for. Where players take turns, each move begins a new one. */
  get moment(): string | number {
    const { moment, takesTurns } = this.config.rules;
    return moment?.(this.match.state) ?? (takesTurns ? this.match.log.length : '');
  }

  get elapsed(): number {
    return this.live.elapsed;
  }

  get results(): Lobby['results'] {
    const results = this.match.results().slice(0, this.names.length);
    return results.map(({ won, score }, seat) => ({ won, score, name: this.names[seat] }));
  }

  /** One object for everyone, so that it is encoded once. */
  get replay(): ServerMessage {
    const text = (): string => JSON.stringify(toReplay(this.match, this.request.options));
    this.sentReplay ??= { type: 'replay', text: text() };
    return this.sentReplay;
  }

  start(): void {
    this.live.start({ changed: (events) => this.changed(events), failed: this.listener.failed });
    for (const player of this.seats.keys()) if (player.away) this.tellPresence(player);
  }

  stop(): void {
    this.isStopped = true;
    this.live.setPaused(true);
    clearTimeout(this.timer);
    this.jobs.cancel();
    this.bots.stop();
  }

  seatOf(member: MemberState): Seat | undefined {
    return this.seats.get(member);
  }

  viewFor(person: MemberState, asHost: boolean): unknown {
    const viewer = this.seats.get(person) ?? 'spectator';
    const { rules } = this.config;
    return asHost ? rules.hostView?.(this.match.state, viewer) : this.match.observe(viewer);
  }

  keep(signal: SentSignal): void {
    this.signals[++this.signalCount] = signal;
    delete this.signals[this.signalCount - ROOM_LIMITS.keptSignals];
  }

  tellPresence(player: MemberState): void {
    const seat = this.seats.get(player);
    const { presence } = this.config.rules;
    if (presence && seat !== undefined && !this.isStopped) {
      this.act(HOUSE, presence(seat, !player.away));
    }
  }

  /** Returns why not. */
  act(seat: Seat, action: unknown): Text | undefined {
    const isEarly =
      this.config.rules.takesTurns && seat !== HOUSE && !this.waitingOn.includes(seat);
    if (isEarly && !this.isOver) return msg('outside.notYourTurn', 'It is not your turn.');
    return this.live.act(seat, action);
  }

  /** Gives a newcomer one of the `open` seats, if the game will have them. */
  seatLate(person: MemberState, open: Seat[]): Seat | null {
    const { lateJoin, arrive } = this.config.rules;
    // A game that is told of arrivals keeps a score for each seat, so a used seat is not given again.
    const seat = open.find((candidate) => !arrive || candidate >= this.names.length);
    if (!lateJoin || seat === undefined) return null;
    this.names[seat] = person.name;
    if (arrive && this.act(HOUSE, arrive(seat, person.name)) !== undefined) {
      this.names.length = seat;
      return null;
    }
    this.sit(person, seat);
    return seat;
  }

  /** A player has gone for good, and `standIn` plays on for them. */
  unseat(player: MemberState, standIn?: MemberState): void {
    const seat = this.seats.get(player);
    if (seat === undefined) return;
    this.seats.delete(player);
    this.bots.remove(seat);
    if (standIn) {
      this.sit(standIn, seat);
      this.bots.wake();
    } else if (this.config.rules.leave) this.act(HOUSE, this.config.rules.leave(seat));
  }

  private sit(player: MemberState, seat: Seat): void {
    this.seats.set(player, seat);
    if (player.kind === 'person') this.bots.remove(seat);
    else this.bots.add(seat);
  }

  private changed(events: readonly GameEvent[]): void {
    if (this.isStopped) return;
    this.listener.changed(events);
    if (this.match.isOver) {
      this.stop();
      this.listener.ended();
    } else if (this.match.log.length >= ROOM_LIMITS.actionsPerMatch) {
      this.listener.failed(new InputError(CLOSED.tooManyMoves));
    } else if (this.hasOutgrownMemory()) {
      this.listener.failed(new InputError(CLOSED.outOfMemory));
    } else {
      this.setTimer();
      this.bots.wake();
    }
  }

  private hasOutgrownMemory(): boolean {
    const moves = this.match.log.length;
    if (moves < this.memoryCheckedAt + MOVES_BETWEEN_MEMORY_CHECKS) return false;
    this.memoryCheckedAt = moves;
    return this.environment.memory.isExhausted;
  }

  private setTimer(): void {
    clearTimeout(this.timer);
    const deadline = this.config.rules.deadline?.(this.match.state);
    const dueIn = deadline ? deadline.ms - this.elapsed : this.live.dueIn();
    if (dueIn === undefined) return;
    this.timer = setTimeout(() => this.onTimer(deadline), roundedUp(dueIn, this.match.rate));
  }

  private onTimer(deadline: { ms: number; action: unknown } | undefined): void {
    try {
      const { position } = this.match;
      if (!deadline) this.live.advance();
      else if (this.elapsed >= deadline.ms) {
        const refusal = this.act(HOUSE, deadline.action);
        if (refusal) throw new Error(`The house was refused: ${english(refusal)}`);
      }
      // A timer may fire a little early.
      if (this.match.position === position) this.setTimer();
    } catch (error) {
      this.listener.failed(error);
    }
  }
}
