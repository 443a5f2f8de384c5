import { describeError } from './errors.ts';
import type { Bot, Decision, Game, GameTypes, MatchRequest, Viewer } from './game.ts';
import {
  botController,
  type Controller,
  type MatchOptions,
  playOut,
  requestFor,
  startMatch,
} from './headless.ts';
import { Match, type Note } from './match.ts';
import { isText } from './messages.ts';
import { Random } from './random.ts';
import { parseReplay, toReplay, verifyReplay } from './replay.ts';
import { Timeline } from './timeline.ts';

interface ConformanceOptions<T extends GameTypes> extends Omit<MatchOptions, 'seed'> {
  /** Changes, in place, what no viewer may know yet. Leave it out if the game hides nothing. */
  scrambleSecrets?(state: T['state'], random: Random): void;
  /** Games per bot and mode. */
  games?: number;
  /** Ticks, or decisions without a clock, after which a game is cut off. */
  cap?: number;
}

interface Trial<T extends GameTypes> {
  game: Game<T>;
  bot: Bot<T>;
  request: MatchRequest<T>;
  cap: number;
}

interface Played<T extends GameTypes> {
  match: Match<T>;
  notes: Note[];
  /** Copies, by timeline position. */
  states: Map<number, T['state']>;
}

const NOT_ACTIONS = [null, 7, 'nonsense', [], {}, { type: 'nonsense' }];
const CHECKPOINTS_PER_GAME = 12;
const MOST_ACTIONS_TRIED = 200;

function must(holds: boolean, complaint: string): void {
  if (!holds) throw new Error(complaint);
}

function same(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function throughJson(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value));
}

function viewsOf<T extends GameTypes>(match: Match<T>, state: T['state']): unknown[] {
  const viewers: Viewer[] = [...match.seats, 'spectator'];
  return viewers.map((viewer) => match.game.observe(state, viewer));
}

/** Holds a bot to giving a reason that a replay can keep. */
function reasoned<T extends GameTypes>(controller: Controller<T>): Controller<T> {
  return {
    async decide(view, seat): Promise<Decision<T['action']>> {
      const decision = await controller.decide(view, seat);
      must(isText(decision?.reason), 'a decision has no reason, as a string or a message');
      return decision;
    },
  };
}

async function play<T extends GameTypes>(trial: Trial<T>): Promise<Played<T>> {
  const match = startMatch(trial.game, trial.request);
  const states = new Map<number, T['state']>();
  const spacing = trial.game.clock ? Math.ceil(trial.cap / CHECKPOINTS_PER_GAME) : 5;
  let round = 0;
  let isDue = false;
  const keep = (): void => {
    states.set(match.position, structuredClone(match.state));
  };
  const onRound = (): void => {
    if (round++ % spacing === 0) isDue = states.size < CHECKPOINTS_PER_GAME;
    // With a clock, most moments ask nobody, and would leave `actions` and `imagine` untried.
    if (isDue && (round % spacing === 0 || match.waitingOn().length > 0)) {
      isDue = false;
      keep();
    }
  };
  const controller = reasoned(botController(trial.bot, match));
  const notes: Note[] = [];
  await playOut(match, trial.request, controller, { cap: trial.cap, notes, onRound });
  keep();
  return { match, notes, states };
}

function checkSeeking<T extends GameTypes>(match: Match<T>, states: Map<number, unknown>): void {
  const { game, seed, ticks } = match;
  const setup = game.parseSetup(throughJson(match.setup));
  const log = match.log.map((entry) => ({
    ...entry,
    action: game.parseAction(throughJson(entry.action)),
  }));
  const timeline = new Timeline(game, { setup, seed, ticks, log });
  for (const [position, state] of new Random(seed).shuffled(states)) {
    timeline.seek(position);
    const agrees =
      same(game.fingerprint(timeline.match.state), game.fingerprint(state)) &&
      same(viewsOf(match, timeline.match.state), viewsOf(match, state));
    must(agrees, `seeking to ${position} in the stored log differs from playing forward`);
  }
}

function checkSecrets<T extends GameTypes>(
  match: Match<T>,
  states: Iterable<T['state']>,
  scramble: (state: T['state'], random: Random) => void,
): void {
  for (const state of states) {
    if (match.game.isOver(state)) continue;
    const scrambled = structuredClone(state);
    scramble(scrambled, new Random(match.seed));
    must(same(viewsOf(match, scrambled), viewsOf(match, state)), 'a view depends on a secret');
  }
}

/** Tries the log's actions at the wrong moments, which is where refusals come from. */
function checkRefusals<T extends GameTypes>(played: Match<T>, states: Iterable<T['state']>): void {
  const random = new Random(played.seed);
  const probe = new Match(played.game, played.setup, played.seed);
  for (const state of states) {
    const before = JSON.stringify(state);
    for (const { action } of random.shuffled(played.log).slice(0, 8)) {
      probe.restore({ state, ticks: 0, log: [] });
      const refused = probe.act(random.pick(probe.seats), action) !== undefined;
      must(!refused || JSON.stringify(probe.state) === before, 'a refusal changed the state');
    }
  }
}

function checkReplay<T extends GameTypes>(
  match: Match<T>,
  { options }: MatchRequest<T>,
  notes: Note[],
): void {
  try {
    verifyReplay(match.game, parseReplay(JSON.stringify(toReplay(match, options, notes))));
  } catch (error) {
    throw new Error(`its replay cannot be read back: ${describeError(error)}`);
  }
}

/** Whatever `actions` offers a seat that must act has to get past `parseAction` and `act`. */
function checkListedActions<T extends GameTypes>(
  { game, setup, seed }: Match<T>,
  states: Iterable<T['state']>,
): void {
  if (!game.actions) return;
  const probe = new Match(game, setup, seed);
  for (const state of [...states].filter((one) => !game.isOver(one))) {
    for (const seat of game.waitingOn(state)) {
      const listed = game.actions(throughJson(game.observe(state, seat)));
      must(listed.length > 0 || probe.rate > 0, `actions lists nothing for seat ${seat} to do`);
      for (const action of new Random(seed).shuffled(listed).slice(0, MOST_ACTIONS_TRIED)) {
        const raw = throughJson(action);
        const subject = `actions lists ${JSON.stringify(action)}`;
        must(accepts(game, raw), `${subject}, which parseAction rejects`);
        probe.restore({ state, ticks: 0, log: [] });
        must(probe.act(seat, game.parseAction(raw)) === undefined, `${subject}, which act refuses`);
      }
    }
  }
}

/** An imagined state must look like the real one to the seat, and follow from its arguments alone. */
function checkImagining<T extends GameTypes>(
  { game, setup, seed }: Match<T>,
  states: Iterable<T['state']>,
): void {
  if (!game.imagine) return;
  for (const state of [...states].filter((one) => !game.isOver(one))) {
    for (const seat of game.waitingOn(state)) {
      const view = game.observe(state, seat);
      const imagine = (): T['state'] => game.imagine?.(throughJson(view), setup, new Random(seed));
      const imagined = imagine();
      must(same(imagined, imagine()), 'imagine gave two states for one view and generator');
      must(same(game.observe(imagined, seat), view), 'an imagined state gives another view');
      const isAsked = !game.isOver(imagined) && game.waitingOn(imagined).includes(seat);
      must(isAsked, `an imagined state does not wait on seat ${seat}`);
    }
  }
}

async function checkTrial<T extends GameTypes>(
  trial: Trial<T>,
  scrambleSecrets: ConformanceOptions<T>['scrambleSecrets'],
): Promise<void> {
  const { match, notes, states } = await play(trial);
  const again = (await play(trial)).match;
  must(same(match.log, again.log) && same(match.state, again.state), 'one seed gave two games');
  checkSeeking(match, states);
  checkRefusals(match, states.values());
  checkReplay(match, trial.request, notes);
  checkListedActions(match, states.values());
  if (scrambleSecrets) checkSecrets(match, states.values(), scrambleSecrets);
  checkImagining(match, states.values());
}

function accepts(game: Game, raw: unknown): boolean {
  try {
    game.parseAction(raw);
    return true;
  } catch {
    return false;
  }
}

/** Checks what the engine relies on, with every bot in every mode. Returns what is broken. */
export async function checkConformance<T extends GameTypes>(
  game: Game<T>,
  given: ConformanceOptions<T> = {},
): Promise<string[]> {
  const { games = 2, cap = 1200, scrambleSecrets, files } = given;
  const problems = NOT_ACTIONS.filter((raw) => accepts(game, raw)).map(
    (raw) => `parseAction accepts ${JSON.stringify(raw)}`,
  );
  const seeds = Array.from({ length: games }, (_, index) => `conformance-${index}`);
  const cases = game.options.modes.flatMap(({ value: mode }) =>
    game.bots.flatMap((bot) => seeds.map((seed) => ({ mode, bot, seed }))),
  );
  for (const { mode, bot, seed } of cases) {
    try {
      const request = requestFor(game, { options: { ...given.options, mode }, seed, files });
      await checkTrial({ game, bot, request, cap }, scrambleSecrets);
    } catch (error) {
      problems.push(`${mode}, bot ${bot.name}, seed ${seed}: ${describeError(error)}`);
    }
  }
  return problems;
}
