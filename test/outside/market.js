// Rules alone, with all that noughts.js lacks: a clock, an actor, a house with a job, an option
// for the seats, a nested view, and no list of actions.
import { HOUSE, InputError } from 'tickcade';

const pricing = { name: 'pricing', run: (base) => base * 7 };
const STALLS = [
  { name: 'Apples', stock: 12, open: true },
  { name: '<b>Pears</b>\x1b[31m', stock: 3, open: false },
];

export default {
  id: 'market',
  rulesVersion: 1,
  options: {
    modes: [{ value: 'classic', label: 'Classic' }],
    fields: [
      { kind: 'number', key: 'buyers', label: 'Buyers', help: 'Seats', default: 1, min: 1, max: 4 },
    ],
  },
  setup: ({ options }) => ({ buyers: options.buyers }),
  parseSetup: ({ buyers }) => ({ buyers }),
  parseAction(raw) {
    if (!['buy', 'price'].includes(raw?.type)) throw new InputError('You can only buy.');
    return { type: raw.type, amount: Number(raw.amount ?? 1) };
  },
  seats: ({ buyers }) => buyers,
  start: () => ({ price: null, bought: 0, crowd: 0 }),
  act(state, { seat, action: { type, amount } }, emit) {
    if ((type === 'price') !== (seat === HOUSE)) return 'That is not for you.';
    if (type === 'price') state.price = amount;
    else state.bought += amount;
    emit(type, `${type} ${amount}`);
  },
  clock: {
    rate: () => 5,
    tick(state, [arrivals]) {
      state.crowd += arrivals;
    },
  },
  actors: () => [{ name: 'Gate', view: ({ crowd }) => crowd, decide: (crowd) => 1 + (crowd % 2) }],
  jobs: [pricing],
  house: (_, jobs) => ({
    next: ({ price }) =>
      price === null
        ? jobs.run(pricing, 6).then((amount) => ({ type: 'price', amount }))
        : undefined,
  }),
  waitingOn: () => [0],
  observe: (state) => ({
    ...state,
    stalls: STALLS,
    town: { name: 'Oldham', map: ['#.##', '..#.', '##..'], mayor: { name: 'Ada', mood: 0.25 } },
    ledger: Array.from({ length: 30 }, (_, day) => ({ day, sold: day * 3 })),
  }),
  isOver: ({ bought }) => bought >= 5,
  result: ({ bought }) => ({ won: bought >= 5, score: bought }),
  fingerprint: (state) => state,
  bots: [
    {
      name: 'buyer',
      description: 'Buys one at a time',
      create: () => ({ decide: () => ({ action: { type: 'buy', amount: 1 }, reason: 'Cheap' }) }),
    },
  ],
};
