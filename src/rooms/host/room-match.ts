import { LIMITS } from '../../apps/server/limits.ts';
import type { Memory } from '../../apps/server/memory.ts';
import { InputError } from '../../engine/errors.ts';
import { type GameEvent, HOUSE, type MatchRequest, type Seat } from '../../engine/game.ts';
import { startMatch } from '../../engine/headless.ts';
import type { JobRunner } from '../../engine/jobs.ts';
import type { Match } from '../../engine/match.ts';
import { english, type Text } from '../../engine/messages.ts';
import { toReplay } from '../../engine/replay.ts';
import { LiveMatch } from '../../runtime/live-match.ts';
import type { TaskRunner } from '../../runtime/thread-pool.ts';
import { type JobTask, PooledJobs } from '../../runtime/worker-jobs.ts';
import type { Lobby, SentSignal, ServerMessage } from '../protocol.ts';
import { Bots, type BotTask } from './bots.ts';
import { type Plan, requestFor } from './config.ts';
import type { Occupant } from './members.ts';

const MOVES_BETWEEN_WEIGHINGS = 200;

interface PlayListener {
  changed(events: readonly GameEvent[]): void;
  ended(): void;
  failed(error: unknown): void;
}

/** To a tenth of a tick on the process's own clock, so that many rooms share one wake-up. */
function roundedUp(ms: number, rate: number): number {
  const step = rate ? Math.ceil(100 / rate) : 1;
  const now = performance.now();
  const due = Math.ceil((now + Math.max(1, ms)) / step) * step;
  return Math.ceil(due - now);
}

/** One match in a room: who sits where, and its clock. */
export class Play {
  readonly match: Match;
  readonly request: MatchRequest;
  readonly signals: Lobby['signals'] = {};
  private signalCount = 0;
  private readonly live: LiveMatch;
  private readonly jobs: JobRunner;
  private readonly seats = new Map<Occupant, Seat>();
  /** Of whoever sat there last. */
  private readonly names: string[];
  private readonly bots: Bots;
  private timer: NodeJS.Timeout | undefined;
  private isStopped = false;
  private weighedAt = 0;
  private replayMessage: ServerMessage | undefined;

  constructor(
    private readonly plan: Plan,
    players: Occupant[],
    private readonly server: { pool: TaskRunner<BotTask | JobTask>; memory: Memory },
    private readonly listener: PlayListener,
  ) {
    this.names = players.map(({ name }) => name);
    this.request = requestFor(plan, [...this.names]);
    this.match = startMatch(plan.game, this.request);
    this.jobs = new PooledJobs(plan.game.id, server.pool);
    this.live = new LiveMatch(this.match, this.request, this.jobs);
    this.bots = new Bots(this.live, server.pool, plan.rules.bots?.pauseMs ?? 0, listener.failed);
    for (const [seat, player] of players.entries()) this.sit(player, seat);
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
    const { match, request } = this;
    this.replayMessage ??= {
      type: 'replay',
      text: JSON.stringify(toReplay(match, request.options)),
    };
    return this.replayMessage;
  }

  start(): void {
    this.live.start({ changed: (events) => this.changed(events), failed: this.listener.failed });
    for (const player of this.seats.keys()) if (player.isAway) this.tellPresence(player);
  }

  stop(): void {
    this.isStopped = true;
    this.live.setPaused(true);
    clearTimeout(this.timer);
    this.jobs.cancel();
    this.bots.stop();
  }

  seatOf(occupant: Occupant): Seat | undefined {
    return this.seats.get(occupant);
  }

  keep(signal: SentSignal): void {
    this.signals[++this.signalCount] = signal;
    delete this.signals[this.signalCount - LIMITS.keptSignals];
  }

  tellPresence(player: Occupant): void {
    const seat = this.seats.get(player);
    const { presence } = this.plan.rules;
    if (presence && seat !== undefined && !this.isStopped) {
      this.act(HOUSE, presence(seat, !player.isAway));
    }
  }

  /** Returns why not. */
  act(seat: Seat, action: unknown): Text | undefined {
    return this.live.act(seat, action);
  }

  /** Gives a newcomer one of the `open` seats, if the game will have them. */
  seatLate(person: Occupant, open: Seat[]): Seat | undefined {
    const { lateJoin, arrive } = this.plan.rules;
    // A game that is told of arrivals keeps a standing for each seat, which nobody else may inherit.
    const seat = open.find((candidate) => !arrive || candidate >= this.names.length);
    if (!lateJoin || seat === undefined) return undefined;
    this.names[seat] = person.name;
    if (arrive && this.act(HOUSE, arrive(seat, person.name)) !== undefined) {
      this.names.length = seat;
      return undefined;
    }
    this.sit(person, seat);
    return seat;
  }

  /** A player has gone for good, and `standIn` plays on for them. */
  unseat(player: Occupant, standIn?: Occupant): void {
    const seat = this.seats.get(player);
    if (seat === undefined) return;
    this.seats.delete(player);
    this.bots.remove(seat);
    if (standIn) {
      this.sit(standIn, seat);
      this.bots.wake();
    } else if (this.plan.rules.leave) this.act(HOUSE, this.plan.rules.leave(seat));
  }

  private sit(player: Occupant, seat: Seat): void {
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
    } else if (this.match.log.length >= LIMITS.actionsPerMatch) {
      this.listener.failed(new InputError('The game has had more moves than a room can hold.'));
    } else if (this.hasOutgrownMemory()) {
      this.listener.failed(new InputError('The room was closed: the server ran out of memory.'));
    } else {
      this.windClock();
      this.bots.wake();
    }
  }

  private hasOutgrownMemory(): boolean {
    const moves = this.match.log.length;
    if (moves < this.weighedAt + MOVES_BETWEEN_WEIGHINGS) return false;
    this.weighedAt = moves;
    return this.server.memory.isExhausted;
  }

  private windClock(): void {
    clearTimeout(this.timer);
    const deadline = this.plan.rules.deadline?.(this.match.state);
    const dueIn = deadline ? deadline.ms - this.elapsed : this.live.dueIn();
    if (dueIn === undefined) return;
    this.timer = setTimeout(() => this.ring(deadline), roundedUp(dueIn, this.match.rate));
  }

  private ring(deadline: { ms: number; action: unknown } | undefined): void {
    try {
      const { position } = this.match;
      if (!deadline) this.live.advance();
      else if (this.elapsed >= deadline.ms) {
        const refusal = this.act(HOUSE, deadline.action);
        if (refusal) throw new Error(`The house was refused: ${english(refusal)}`);
      }
      // A timer may fire a little early.
      if (this.match.position === position) this.windClock();
    } catch (error) {
      this.listener.failed(error);
    }
  }
}
