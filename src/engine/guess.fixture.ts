import { InputError } from './errors.ts';
import { Random } from './random.ts';

/** The smallest game with a secret: find a number below 20. */
export const guess = {
  id: 'guess',
  rulesVersion: 1,
  options: { modes: [{ value: 'classic', label: 'Classic' }], fields: [] },
  setup: () => ({}),
  parseSetup: () => ({}),
  parseAction(raw) {
    if (!Number.isInteger(raw?.number)) throw new InputError('Not a guess.');
    return { number: raw.number };
  },
  seats: () => 1,
  start: (_, seed) => ({ secret: new Random(seed).below(20), tried: [], found: false }),
  act(state, { action }) {
    if (state.tried.includes(action.number)) return 'Already tried.';
    state.tried.push(action.number);
    state.found = action.number === state.secret;
  },
  waitingOn: () => [0],
  observe: ({ tried }) => ({ tried }),
  imagine: ({ tried }, _, random) => {
    const untried = Array.from({ length: 20 }, (_, n) => n).filter((n) => !tried.includes(n));
    return { secret: random.pick(untried), tried, found: false };
  },
  isOver: ({ found }) => found,
  result: ({ found, tried }) => ({ won: found, score: tried.length }),
  fingerprint: ({ tried }) => tried,
  bots: [
    {
      name: 'random',
      create: (random) => ({
        decide: () => ({ action: { number: random.below(20) }, reason: '' }),
      }),
    },
  ],
};
