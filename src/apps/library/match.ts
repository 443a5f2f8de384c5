import { InputError } from '../../engine/errors.ts';
import type {
  Decision,
  Game,
  GameTypes,
  MatchRequest,
  Result,
  Seat,
  Viewer,
} from '../../engine/game.ts';
import {
  botController,
  type Controller,
  findBot,
  playOut,
  requestFor,
  startMatch as startEngineMatch,
} from '../../engine/headless.ts';
import { HouseRunner } from '../../engine/house.ts';
import { inlineJobs } from '../../engine/jobs.ts';
import type { Match as EngineMatch, Note } from '../../engine/match.ts';
import { english, orList, type Text } from '../../engine/messages.ts';
import { toReplay } from '../../engine/replay.ts';
import { readFiles } from './files.ts';
import type { Match, MatchOptions, PlayOptions, Strategy } from './types.ts';

const DEFAULT_CAP = 100_000;

/** Holds a caller's bot to the rules that an outside program is held to, but fails at once. */
function strategyController<T extends GameTypes>(
  game: Game<T>,
  strategy: Strategy<T>,
): Controller<T> {
  return {
    async decide(view, seat): Promise<Decision<T['action']>> {
      const { action, reason = '' } = (await strategy(view, seat)) ?? {};
      if (action === undefined) throw new InputError('A bot must return { action }.');
      const waits = action === 'wait';
      if (waits && !game.clock) throw new InputError(`${game.id} has no clock to wait for.`);
      return { action: waits ? 'wait' : game.parseAction(action), reason: String(reason) };
    },
    refused(reason): never {
      throw new InputError(`The bot's action is refused: ${reason}`);
    },
  };
}

/** Its fields are private at run time too, so no program can come to rely on them. */
class LibraryMatch<T extends GameTypes> implements Match<T> {
  readonly #match: EngineMatch<T>;
  readonly #request: MatchRequest<T>;
  readonly #house: HouseRunner<T>;
  readonly #notes: Note[];

  constructor(
    match: EngineMatch<T>,
    request: MatchRequest<T>,
    house: HouseRunner<T>,
    notes: Note[] = [],
  ) {
    this.#match = match;
    this.#request = request;
    this.#house = house;
    this.#notes = notes;
  }

  get seats(): Seat[] {
    return [...this.#match.seats];
  }

  get rate(): number {
    return this.#match.rate;
  }

  get ticks(): number {
    return this.#match.ticks;
  }

  get isOver(): boolean {
    return this.#match.isOver;
  }

  waitingOn(): Seat[] {
    return this.#match.waitingOn();
  }

  observe(viewer: Viewer): T['view'] {
    if (viewer !== 'spectator') this.#checkSeat(viewer);
    return structuredClone(this.#match.observe(viewer));
  }

  async act(seat: Seat, action: T['action']): Promise<string | undefined> {
    this.#checkSeat(seat);
    const refusal = this.#match.act(seat, this.#match.game.parseAction(action));
    await this.#house.deal();
    return refusal && english(refusal);
  }

  async tick(): Promise<void> {
    this.#match.tick();
    await this.#house.deal();
  }

  async play({ bot, cap = DEFAULT_CAP }: PlayOptions<T> = {}): Promise<Result[]> {
    if (!(cap >= 0)) throw new InputError('cap must be a number, 0 or more.');
    const match = this.#match;
    const controller =
      typeof bot === 'function'
        ? strategyController(match.game, bot)
        : botController(findBot(match.game, bot), match);
    try {
      await playOut(match, this.#request, controller, { cap, notes: this.#notes });
    } finally {
      await this.#house.deal();
    }
    return this.results();
  }

  results(): Result[] {
    return this.#match.results();
  }

  clone(): Match<T> {
    const copy = this.#match.clone();
    const house = new HouseRunner(copy, this.#request, inlineJobs);
    return new LibraryMatch(copy, this.#request, house, [...this.#notes]);
  }

  replay(): string {
    return `${JSON.stringify(toReplay(this.#match, this.#request.options, this.#notes))}\n`;
  }

  #checkSeat(seat: Seat): void {
    const { seats } = this.#match;
    if (seats.includes(seat)) return;
    throw new InputError(`The seat must be ${english(orList(seats.map(String)))}.`);
  }
}

/** Starts a game. Rejects with `InputError` if an option or a file does not fit it. */
export async function startMatch<T extends GameTypes>(
  game: Game<T, Text>,
  { options, seed, files, fileSettings, onEvent }: MatchOptions<T> = {},
): Promise<Match<T>> {
  if (!['string', 'undefined'].includes(typeof seed)) throw new InputError('A seed must be text.');
  const request = requestFor(game, {
    options,
    seed,
    files: await readFiles(game, { files, fileSettings }),
  });
  const match = startEngineMatch(game, request);
  match.listen(onEvent);
  const house = new HouseRunner(match, request, inlineJobs);
  await house.deal();
  return new LibraryMatch(match, request, house);
}
