// Builds one `Game` from a set of rules for each mode. Options, set-ups, states, views and scenes
// name their mode in a `mode` field. Those of the first mode may leave it out.
import type { Game, GameTypes, RoomRules, Seat } from './game.ts';
import type { Text } from './messages.ts';
import { isRecord } from './parse.ts';

/** The types of one mode. Its actions are told apart by `type`. */
export interface ModeTypes extends GameTypes {
  action: { type: string };
}

/** The types of a game's modes by name, such as `{ explore: ExploreTypes; race: RaceTypes }`. */
export type Modes = Record<string, ModeTypes>;

/** The types of the whole game: each is the union of its modes'. */
export type AnyMode<M extends Modes> = { [Part in keyof GameTypes]: M[keyof M][Part] };

type ModePart =
  | 'setup'
  | 'parseSetup'
  | 'seats'
  | 'start'
  | 'act'
  | 'clock'
  | 'house'
  | 'waitingOn'
  | 'observe'
  | 'isOver'
  | 'result'
  | 'fingerprint';

/** What each mode does in its own way. Beside modes with a clock, one without has a rate of 0. */
export interface ModeRules<T extends ModeTypes> extends Pick<Game<T>, ModePart> {
  /** Only these reach `act`. Modes that share a type must give it the same fields. */
  actionTypes: readonly T['action']['type'][];
  /** Why an action of another mode is refused. */
  refuseOtherAction(seat: Seat): Text;
  room?: RoomRules<T>;
}

/** What the modes have in common. */
type SharedRules<T extends GameTypes> = Omit<Game<T>, ModePart | 'room'>;

/**
 * Gives a function that finds the entry for the mode that a value names, or else the first entry.
 * An entry is only handed values of its own mode, so it passes for one that takes any mode's.
 */
export function modeLookup<Entry>(entries: object): (value: unknown) => Entry {
  const byMode = new Map<unknown, Entry>(Object.entries(entries));
  const [first] = byMode.values();
  return (value) => (isRecord(value) && byMode.get(value.mode)) || first;
}

const IDLE_HOUSE = { next: () => undefined };

type Lookup<T extends ModeTypes> = (value: unknown) => ModeRules<T>;

function clockOf<T extends ModeTypes>(rulesOf: Lookup<T>): Game<T>['clock'] {
  return {
    rate: (setup) => rulesOf(setup).clock?.rate(setup) ?? 0,
    tick: (state, intents, emit) => rulesOf(state).clock?.tick(state, intents, emit),
  };
}

export function gameWithModes<M extends Modes>(
  shared: SharedRules<AnyMode<M>>,
  modes: { [Name in keyof M]: ModeRules<M[Name]> },
): Game<AnyMode<M>> {
  const rulesOf = modeLookup<ModeRules<AnyMode<M>>>(modes);
  const all = Object.keys(modes).map((mode) => ({ mode, rules: rulesOf({ mode }) }));
  const rooms = all.flatMap(({ mode, rules }) => (rules.room ? [[mode, rules.room]] : []));
  const game: Game<AnyMode<M>> = {
    ...shared,
    setup: (request) => rulesOf(request.options).setup(request),
    parseSetup: (raw) => rulesOf(raw).parseSetup(raw),
    seats: (setup) => rulesOf(setup).seats(setup),
    start: (setup, seed) => rulesOf(setup).start(setup, seed),
    act(state, move, emit): Text | undefined {
      const rules = rulesOf(state);
      if (rules.actionTypes.includes(move.action.type)) return rules.act(state, move, emit);
      return rules.refuseOtherAction(move.seat);
    },
    waitingOn: (state) => rulesOf(state).waitingOn(state),
    observe: (state, viewer) => rulesOf(state).observe(state, viewer),
    isOver: (state) => rulesOf(state).isOver(state),
    result: (state, seat) => rulesOf(state).result(state, seat),
    fingerprint: (state) => rulesOf(state).fingerprint(state),
    room: Object.fromEntries(rooms),
  };
  if (all.some(({ rules }) => rules.clock)) game.clock = clockOf(rulesOf);
  if (all.some(({ rules }) => rules.house)) {
    game.house = (request, jobs) => rulesOf(request.options).house?.(request, jobs) ?? IDLE_HOUSE;
  }
  return game;
}

/** The same game, for a caller that only ever sets up the mode `Name`. */
export function asMode<M extends Modes, Name extends keyof M>(
  game: Game<AnyMode<M>>,
): Game<M[Name]> {
  return game as Game<M[Name]>;
}
