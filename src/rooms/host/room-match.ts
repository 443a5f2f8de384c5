// One match in a room: its moves, its journal entries, and the timer for its next tick or deadline.
// A time-out becomes a house action, so it is in the replay.

import { InputError } from '../../engine/errors.ts';
import { type GameEvent, HOUSE, type MatchRequest, type Seat } from '../../engine/game.ts';
import { startMatch } from '../../engine/headless.ts';
import type { JobRunner } from '../../engine/jobs.ts';
import type { Match } from '../../engine/match.ts';
import { english, msg, type Text } from '../../engine/messages.ts';
import { toReplay } from '../../engine/replay.ts';
import { LiveMatch } from '../../runtime/live-match.ts';
import { PooledJobs } from '../../runtime/worker-jobs.ts';
import type { Journal } from '../journal/journal.ts';
import type { MatchState } from '../journal/state.ts';
import type { Lobby, ServerMessage } from '../protocol.ts';
import { Bots } from './bots.ts';
import { type RoomConfig, requestFor } from './config.ts';
import type { RoomEnvironment } from './environment.ts';
import { ROOM_LIMITS } from './limits.ts';
import { MatchSeats } from './match-seats.ts';
import type { MemberState } from './members.ts';
import { CLOSED } from './reasons.ts';
import { restoredMatch } from './restore.ts';

const MOVES_BETWEEN_MEMORY_CHECKS = 200;
/** While a deadline nears, the play time is journalled this often. */
const CLOCK_ENTRY_MS = 1000;
/** Less time than this is not worth an entry of its own. */
const LEAST_CLOCK_STEP_MS = 100;
/** Ticks follow from the log, so they can be journalled ahead, and most need no write of their own. */
const TICK_LEAD_MS = 300;
/** A slow clock times people who read and think, so it can be further ahead. */
const LEAST_LEAD_TICKS = 10;

export interface MatchListener {
  changed(events: readonly GameEvent[]): void;
  ended(): void;
  /** The house could not make its move, such as dealing a board. */
  dealFailed(error: unknown): void;
  failed(error: unknown): void;
}

/** Rounds a delay up to a tenth of a tick on the process's clock, so rooms share their wake-ups. */
function roundedUp(ms: number, rate: number): number {
  const step = rate ? Math.ceil(100 / rate) : 1;
  const now = performance.now();
  const due = Math.ceil((now + Math.max(1, ms)) / step) * step;
  return Math.ceil(due - now);
}

function leadTicks(rate: number): number {
  const usual = Math.floor((TICK_LEAD_MS * rate) / 1000);
  return Math.min(rate, Math.max(usual, LEAST_LEAD_TICKS));
}

function begin(config: RoomConfig, journal: Journal, players: MemberState[]): Match {
  const names = players.map(({ name }) => name);
  const match = startMatch(config.game, requestFor(config, names));
  const { game, seed, setup } = match;
  journal.record({
    type: 'started',
    match: { rulesVersion: game.rulesVersion, seed, setup, names },
  });
  for (const [seat, { id, name, pupil }] of players.entries()) {
    journal.record({ type: 'seated', seat, member: id, name, owner: id, pupil });
  }
  return match;
}

export class RoomMatch {
  readonly request: MatchRequest;
  readonly seats: MatchSeats;
  private readonly state: MatchState;
  private readonly match: Match;
  private readonly live: LiveMatch;
  private readonly jobs: JobRunner;
  private readonly bots: Bots;
  private timer: ReturnType<typeof setTimeout> | undefined;
  isStopped = false;
  private memoryCheckedAt = 0;
  private sentReplay: ServerMessage | undefined;

  /** Begins a match, or with no `players` carries on with the journal's. */
  constructor(
    private readonly config: RoomConfig,
    private readonly journal: Journal,
    private readonly environment: RoomEnvironment,
    private readonly listener: MatchListener,
    players?: MemberState[],
  ) {
    const { game, options, files, rules } = config;
    const fresh = players && begin(config, journal, players);
    this.state = journal.state.match as MatchState;
    const { names, seed } = this.state;
    this.request = { options, files, names, seed, language: journal.state.settings.language };
    this.match = fresh ?? restoredMatch(game, this.state);
    this.jobs = new PooledJobs(game.id, environment.pool);
    this.live = new LiveMatch(this.match, this.request, this.jobs);
    this.live.carryOnFrom(this.state.ms);
    this.bots = new Bots(this.live, environment.pool, rules.bots?.pauseMs ?? 0, listener.failed);
    this.seats = new MatchSeats(rules, journal, this.bots, (action) => {
      return !this.isStopped && this.act(HOUSE, action) === undefined;
    });
  }

  get signals(): Lobby['signals'] {
    return this.state.signals;
  }

  get isOver(): boolean {
    return this.match.isOver;
  }

  get played(): Readonly<Pick<Match, 'state' | 'log' | 'observe'>> {
    return this.match;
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
    const { players } = this.state;
    const results = this.match.results().slice(0, players.length);
    return results.map(({ won, score }, seat) => ({ won, score, name: players[seat].name }));
  }

  /** One object for everyone, so that it is encoded once. */
  get replay(): ServerMessage {
    const text = (): string => JSON.stringify(toReplay(this.match, this.request.options));
    this.sentReplay ??= { type: 'replay', text: text() };
    return this.sentReplay;
  }

  start(): void {
    const failed = this.listener.dealFailed;
    try {
      this.live.start({ changed: (events) => this.changed(events), failed });
    } catch (error) {
      failed(error);
    }
  }

  /** Stops or starts the clock. */
  setWaiting(isWaiting: boolean): void {
    if (this.isStopped) return;
    this.live.setPaused(isWaiting);
    this.changed([]);
  }

  /** Journals the moves, ticks and time since the last call. */
  recordProgress(): void {
    const { state, elapsed: ms } = this;
    const { log, ticks, rate } = this.match;
    const lead = this.live.isRunning ? leadTicks(rate) : 0;
    const isTickCovered = ticks <= state.ticks && state.ticks <= ticks + lead;
    const isTimeCovered = rate > 0 || ms - state.ms < LEAST_CLOCK_STEP_MS;
    if (log.length === state.log.length && isTickCovered && isTimeCovered) return;
    const moves = log.slice(state.log.length);
    this.journal.record({ type: 'played', moves, ticks: ticks + lead, ms });
  }

  stop(): void {
    this.isStopped = true;
    this.live.setPaused(true);
    clearTimeout(this.timer);
    this.jobs.cancel();
    this.bots.stop();
  }

  viewFor(person: MemberState, asHost: boolean): unknown {
    const viewer = this.seats.of(person) ?? 'spectator';
    const { rules } = this.config;
    return asHost ? rules.hostView?.(this.match.state, viewer) : this.match.observe(viewer);
  }

  /** Returns why not. */
  act(seat: Seat, action: unknown): Text | undefined {
    const isEarly =
      this.config.rules.takesTurns && seat !== HOUSE && !this.waitingOn.includes(seat);
    if (isEarly && !this.isOver) return msg('outside.notYourTurn', 'It is not your turn.');
    return this.live.act(seat, action);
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
    const dueIn = deadline
      ? Math.min(deadline.ms - this.elapsed, CLOCK_ENTRY_MS)
      : this.live.dueIn();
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
      } else this.journal.flush();
      // A timer may fire a little early.
      if (this.match.position === position) this.setTimer();
    } catch (error) {
      this.listener.failed(error);
    }
  }
}
