// The bot protocol's `simulate` line: checks what a bot asks, and plays its lists.

import * as v from 'valibot';
import { InputError } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import type { Match } from '../../engine/match.ts';
import { parser } from '../../engine/parse.ts';
import { type Outcome, Simulator } from '../../engine/simulator.ts';
import { quoted } from '../../engine/text.ts';
import type { Batch } from './batch.ts';
import { BotFault } from './bot-process.ts';

const MOST_LISTS = 1000;

const parseLine = parser(
  'request',
  v.object({
    simulate: v.pipe(
      v.array(v.array(v.unknown(), 'Expected a list of actions'), 'Expected a list of lists'),
      v.maxLength(MOST_LISTS, `Expected at most ${MOST_LISTS} lists`),
    ),
    seed: v.nullish(v.union([v.string(), v.number()])),
    view: v.nullish(v.union([v.boolean(), v.array(v.string())]), false),
  }),
);

function checked(line: unknown): ReturnType<typeof parseLine> {
  try {
    return parseLine(line);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new BotFault(`cannot look ahead. ${error.message}`);
  }
}

function checkMembers(view: unknown, members: string[]): void {
  const unknown = members.find((member) => !Object.hasOwn(Object(view), member));
  if (unknown === undefined) return;
  throw new BotFault(`asked to look ahead at ${quoted(unknown)}, which is not in the view.`);
}

/** A bot's turn, during which it may look ahead. */
interface Turn {
  number: number;
  seat: Seat;
  view: unknown;
}

export class LookAhead {
  private simulator: Simulator | undefined;

  constructor(
    private readonly match: Match,
    private readonly batch: Batch,
  ) {}

  /** Stops early once `mostMs` have passed, which the caller then finds. Throws `BotFault`. */
  async outcomes(line: unknown, turn: Turn, mostMs: number): Promise<Outcome[]> {
    const deadline = performance.now() + mostMs;
    const { game, setup, ticks } = this.match;
    if (!game.imagine) throw new BotFault(`asked to look ahead, which ${game.id} does not offer.`);
    const { simulate, seed, view } = checked(line);
    if (Array.isArray(view)) checkMembers(turn.view, view);
    const { options, files } = this.batch;
    this.simulator ??= new Simulator(game, setup, { options, files });
    const from = { seat: turn.seat, view: JSON.stringify(turn.view), ticks };
    const query = { seed: String(seed ?? turn.number), view };
    const outcomes: Outcome[] = [];
    for (const actions of simulate) {
      if (performance.now() > deadline) break;
      outcomes.push(await this.simulator.play(from, actions, query));
    }
    return outcomes;
  }
}
