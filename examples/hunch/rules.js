// The rules of Hunch. They are a whole game: `tickcade --game rules.js hunch` plays it.
/** @import { Bot, Game } from 'tickcade' */
/** @import { Hunch } from './types.js' */
import { InputError, Random } from 'tickcade';

const LARGEST = 1000;

/** @type {(raw: unknown, key: string) => number} */
function wholeNumber(raw, key) {
  const value = Object(raw)[key];
  if (Number.isInteger(value) && value >= 1 && value <= LARGEST) return value;
  throw new InputError(`"${key}" must be a whole number from 1 to ${LARGEST}.`);
}

/** @type {Bot<Hunch>} */
const halver = {
  name: 'halver',
  description: 'Guesses the middle of what is left',
  create: () => ({
    decide: ({ low, high }) => ({
      action: { type: 'guess', number: Math.floor((low + high) / 2) },
      reason: `It is halfway from ${low} to ${high}.`,
    }),
  }),
};

/** @type {Game<Hunch>} */
const hunch = {
  id: 'hunch',
  rulesVersion: 1,
  options: {
    modes: [{ value: 'classic', label: 'Classic' }],
    fields: [
      {
        kind: 'number',
        key: 'highest',
        label: 'Highest number',
        help: 'The secret is from 1 to this',
        default: 100,
        min: 2,
        max: LARGEST,
      },
    ],
  },

  // Just enough tries for a player who halves the range every time.
  setup: ({ options: { highest } }) => ({ highest, tries: Math.floor(Math.log2(highest)) + 1 }),
  parseSetup: (raw) => ({ highest: wholeNumber(raw, 'highest'), tries: wholeNumber(raw, 'tries') }),
  parseAction(raw) {
    if (Object(raw).type !== 'guess') throw new InputError('The only action is "guess".');
    return { type: 'guess', number: wholeNumber(raw, 'number') };
  },

  seats: () => 1,
  start: (setup, seed) => ({
    secret: new Random(seed).between(1, setup.highest),
    known: { ...setup, low: 1, high: setup.highest, guesses: [], status: 'playing' },
  }),
  act({ secret, known }, { action: { number } }, emit) {
    if (number < known.low || number > known.high) {
      return `You know that it is from ${known.low} to ${known.high}.`;
    }
    known.guesses.push(number);
    if (number < secret) known.low = number + 1;
    if (number > secret) known.high = number - 1;
    if (number === secret) known.status = 'won';
    else if (known.guesses.length === known.tries) known.status = 'lost';
    emit(known.status === 'playing' ? 'miss' : known.status, `The player guesses ${number}.`);
    return undefined;
  },

  actions: ({ low, high }) =>
    Array.from({ length: high - low + 1 }, (_, index) => ({ type: 'guess', number: low + index })),
  waitingOn: () => [0],
  observe: ({ known }) => known,
  imagine: (known, _, random) => ({ secret: random.between(known.low, known.high), known }),
  isOver: ({ known }) => known.status !== 'playing',
  result({ known: { status, tries, guesses } }) {
    const won = status === 'won';
    return { won, score: won ? tries - guesses.length + 1 : 0 };
  },
  fingerprint: ({ secret, known }) => [secret, known.guesses],
  bots: [halver],
};

export default hunch;
