// Tells a bot what would follow a list of actions. It is never shown the real state or seed: each
// list is played on a state that the game imagines from the bot's view.

import { GameFault, InputError } from './errors.ts';
import type { Game, GameTypes, MatchRequest, Result, Seat } from './game.ts';
import { parseActionOrWait } from './headless.ts';
import { HouseRunner } from './house.ts';
import { inlineJobs } from './jobs.ts';
import { Match } from './match.ts';
import { english } from './messages.ts';
import { isRecord } from './parse.ts';
import { Random } from './random.ts';

const MOST_SIMULATED_TICKS = 10_000;

/** Where a simulation starts: a seat that must decide, and what it was shown. */
interface Situation {
  seat: Seat;
  /** The view as JSON text, so that every list gets a copy of its own. */
  view: string;
  ticks: number;
}

interface Query {
  /** Picks what is hidden. Lists with the same seed start from the same state. */
  seed: string;
  /** The members of the last view to send back, or `true` for all. */
  view?: boolean | string[];
}

export interface Outcome extends Result {
  over: boolean;
  ticks: number;
  /** Who decides next, if anyone. */
  seat: Seat | null;
  /** That seat's legal actions, if the game lists them. */
  actions?: unknown[];
  /** The action at which the list stopped, and why. */
  refused?: { index: number; reason: string };
  view?: unknown;
}

export class Simulator<T extends GameTypes = GameTypes> {
  private readonly match: Match<T>;
  /** The seats that have yet to decide in this round, as in `playOut`. */
  private round: Seat[] = [];
  private lastTick = 0;

  constructor(
    private readonly game: Game<T>,
    setup: T['setup'],
    private readonly request: Pick<MatchRequest<T>, 'options' | 'files'>,
  ) {
    this.match = new Match(game, setup, 'imagined');
  }

  /** Each action is taken by whichever seat decides next. Await one list before the next. */
  async play(from: Situation, actions: readonly unknown[], query: Query): Promise<Outcome> {
    const { match } = this;
    const seed = `imagined/${query.seed}`;
    this.begin(from, seed);
    const house = new HouseRunner(match, { ...this.request, seed: `house/${seed}` }, inlineJobs);
    for (const [index, action] of actions.entries()) {
      if (match.isOver) break;
      const reason = this.decide(action);
      if (reason !== undefined) return { ...this.outcome(from, query), refused: { index, reason } };
      await this.runToDecision(house);
    }
    return this.outcome(from, query);
  }

  private begin({ seat, view, ticks }: Situation, seed: string): void {
    const { game, match } = this;
    match.state = game.imagine?.(JSON.parse(view), match.setup, new Random(seed));
    match.ticks = ticks;
    match.log = [];
    this.lastTick = ticks + MOST_SIMULATED_TICKS;
    const waiting = match.waitingOn();
    this.round = [seat, ...waiting.slice(waiting.indexOf(seat) + 1)];
  }

  /** Returns why the action is refused, if it is. */
  private decide(action: unknown): string | undefined {
    const [seat] = this.round;
    if (this.match.ticks >= this.lastTick) return `A list can last ${MOST_SIMULATED_TICKS} ticks.`;
    if (seat === undefined) return 'Nobody has a decision to make.';
    const refusal = this.act(seat, action);
    if (refusal === undefined) this.round.shift();
    return refusal;
  }

  private act(seat: Seat, raw: unknown): string | undefined {
    try {
      const action = parseActionOrWait(this.game, raw);
      const refusal = action === 'wait' ? undefined : this.match.act(seat, action);
      return refusal && english(refusal);
    } catch (error) {
      if (!(error instanceof InputError) || error instanceof GameFault) throw error;
      return error.message;
    }
  }

  private async runToDecision(house: HouseRunner<T>): Promise<void> {
    const { match } = this;
    while (this.round.length === 0 && !match.isOver && match.ticks < this.lastTick) {
      match.tick();
      const dealing = house.deal();
      if (dealing) await dealing;
      this.round = match.waitingOn();
      if (!match.rate) return;
    }
  }

  private outcome(from: Situation, query: Query): Outcome {
    const { game, match } = this;
    const { won, score } = game.result(match.state, from.seat);
    const over = match.isOver;
    const seat = over ? null : (this.round[0] ?? null);
    return {
      won,
      score,
      over,
      ticks: match.ticks - from.ticks,
      seat,
      actions: seat === null ? game.actions && [] : game.actions?.(match.observe(seat)),
      view: query.view ? partOf(match.observe(from.seat), query.view) : undefined,
    };
  }
}

function partOf(view: unknown, members: true | string[]): unknown {
  if (members === true || !isRecord(view)) return view;
  return Object.fromEntries(members.map((member) => [member, view[member]]));
}
