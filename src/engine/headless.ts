// Plays a match with no screen and no real clock, for the arena, the library and Watch the bot.
import { InputError } from './errors.ts';
import type { Bot, Decision, Game, GameTypes, MatchRequest, Seat } from './game.ts';
import { HouseRunner } from './house.ts';
import { inlineJobs } from './jobs.ts';
import { Match, type Note } from './match.ts';
import { english, type MessageValues } from './messages.ts';
import { resolveOptions } from './options.ts';
import { Random } from './random.ts';
import { unknownName } from './suggestions.ts';

/** What to play. Whatever is left out takes its default. */
export interface MatchOptions {
  options?: Readonly<Record<string, unknown>>;
  seed?: string;
  files?: Readonly<Record<string, unknown>>;
}

export function requestFor<T extends GameTypes>(
  game: Game<T>,
  given: MatchOptions,
): MatchRequest<T> {
  const { options = {}, seed = 'tickcade', files = {} } = given;
  return { options: resolveOptions(game.options, options), seed, files };
}

export function startMatch<T extends GameTypes>(game: Game<T>, request: MatchRequest<T>): Match<T> {
  return new Match(game, game.setup(request), request.seed);
}

export const CANNOT_WAIT = 'This game has no clock, so a bot cannot wait.';

/** An untrusted action, or `'wait'`. Throws `InputError`. */
export function parseActionOrWait<T extends GameTypes>(
  game: Game<T>,
  raw: unknown,
): Decision<T['action']>['action'] {
  if (raw !== 'wait') return game.parseAction(raw);
  if (game.clock) return raw;
  throw new InputError(CANNOT_WAIT);
}

/** Whoever makes the players' decisions in a headless game. */
export interface Controller<T extends GameTypes = GameTypes> {
  decide(view: T['view'], seat: Seat): Decision<T['action']> | Promise<Decision<T['action']>>;
  /** Told of each refused action. It may throw to end the game. */
  refused?(reason: string): void;
}

export function findBot<T extends GameTypes>(game: Game<T>, name = game.bots[0].name): Bot<T> {
  const bot = game.bots.find((candidate) => candidate.name === name);
  if (bot) return bot;
  const known = game.bots.map((candidate) => candidate.name);
  throw unknownName('bot', String(name), known);
}

/** Seats a built-in bot everywhere. Its luck comes from the seed, but not from the game's draws. */
export function botController<T extends GameTypes>(bot: Bot<T>, match: Match<T>): Controller<T> {
  const players = match.seats.map((seat) => bot.create(new Random(`bot/${seat}/${match.seed}`)));
  return { decide: (view, seat) => players[seat].decide(view) };
}

interface PlayLimits {
  /** Ticks, or decisions in a game with no clock. */
  cap: number;
  /** Collects the reason for each decision, where it differs from the one before. */
  notes?: Note[];
  /** Called after each round of decisions and its tick. Play waits for a promise. */
  onRound?(): void | Promise<void>;
}

const MOST_NOTES = 10_000;

/** A bot gives a reason at every decision, which is too often to put each into English. */
function isSame(one: MessageValues[string] | undefined, other: MessageValues[string]): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || one.id !== other.id) return false;
  for (const name in other.values) {
    if (!isSame(one.values?.[name], other.values[name])) return false;
  }
  return true;
}

function keepNote(notes: Note[] | undefined, note: Note): void {
  if (!notes || isSame(notes.at(-1)?.[1] ?? '', note[1])) return;
  // The oldest go, since the end of a game is what explains a loss.
  if (notes.push(note) > MOST_NOTES) notes.splice(0, MOST_NOTES / 10);
}

function submit<T extends GameTypes>(
  match: Match<T>,
  seat: Seat,
  action: Decision<T['action']>['action'],
  controller: Controller<T>,
): void {
  if (action === 'wait' || match.isOver) return;
  const refusal = match.act(seat, action);
  if (refusal) controller.refused?.(english(refusal));
}

/** Plays as fast as the controller answers, until the game ends or the cap is reached. */
export async function playOut<T extends GameTypes>(
  match: Match<T>,
  request: MatchRequest<T>,
  controller: Controller<T>,
  limits: PlayLimits,
): Promise<void> {
  const house = new HouseRunner(match, request, inlineJobs);
  for (let round = 0; round < limits.cap && !match.isOver; round++) {
    const dealing = house.deal();
    if (dealing) await dealing;
    for (const seat of match.waitingOn()) {
      const answer = controller.decide(match.observe(seat), seat);
      // A bot in plain JavaScript may give no reason.
      const { action, reason = '' } = answer instanceof Promise ? await answer : answer;
      keepNote(limits.notes, [match.position, reason]);
      submit(match, seat, action, controller);
    }
    match.tick();
    const resting = limits.onRound?.();
    if (resting) await resting;
  }
}
