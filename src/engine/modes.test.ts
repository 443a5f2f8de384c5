import { describe, expect, it } from 'vitest';
import { Match } from './match.ts';
import { gameWithModes, type ModeRules } from './modes.ts';
import type { Options } from './options.ts';

type Counting<Tag, Type extends string> = {
  options: Options;
  setup: Tag;
  state: Tag & { count: number };
  action: { type: Type };
  view: number;
};

function counting<Tag extends object, Type extends string>(tag: Tag, type: Type, step: number) {
  const rules: ModeRules<Counting<Tag, Type>> = {
    setup: () => tag,
    parseSetup: () => tag,
    seats: () => 1,
    start: () => ({ ...tag, count: 0 }),
    actionTypes: [type],
    refuseOtherAction: (seat) => `Seat ${seat} can only go ${type}.`,
    act(state) {
      state.count += step;
      return undefined;
    },
    waitingOn: () => [0],
    observe: ({ count }) => count,
    isOver: () => false,
    result: ({ count }) => ({ won: false, score: count }),
    fingerprint: ({ count }) => count,
  };
  return rules;
}

const room = { leastSeats: 1, mostSeats: 2 };
const game = gameWithModes<{ up: Counting<object, 'up'>; down: Counting<object, 'down'> }>(
  {
    id: 'count',
    rulesVersion: 1,
    options: { modes: [], fields: [] },
    parseAction: () => ({ type: 'up' }),
    bots: [],
  },
  { up: counting({}, 'up', 1), down: { ...counting({ mode: 'down' }, 'down', -1), room } },
);

function matchOf(mode: string) {
  return new Match(game, game.setup({ options: { mode }, seed: 's', files: {} }), 's');
}

describe('a game with modes', () => {
  it.each([
    ['up', 1],
    ['down', -1],
  ] as const)('plays %s by its own rules', (type, count) => {
    const match = matchOf(type);
    expect(match.act(0, { type })).toBeUndefined();
    expect(match.observe(0)).toBe(count);
  });

  it('refuses an action of another mode before the rules see it', () => {
    const match = matchOf('down');
    expect(match.act(0, { type: 'up' })).toBe('Seat 0 can only go down.');
    expect(match.observe(0)).toBe(0);
  });

  it.each([{}, null, 7, { mode: 'constructor' }])('gives %j to the first mode', (raw) => {
    expect(game.parseSetup(raw)).toEqual({});
  });

  it('has only the rooms, clock and house that its modes have', () => {
    expect(game.room).toEqual({ down: room });
    expect(game.clock).toBeUndefined();
    expect(game.house).toBeUndefined();
  });
});
