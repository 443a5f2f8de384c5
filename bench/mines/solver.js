import { loadInternals } from '../internals.js';

const ODDS = [
  'analyze',
  'board-count',
  'conditional-count',
  'endgame',
  'fifty-fifty',
  'fitted-guess',
  'known-cells',
  'look-ahead',
  'mine-total',
  'region-count',
];

export const solver = await loadInternals([
  'engine/random',
  'games/mines/rules/grid',
  'games/mines/rules/mask',
  ...ODDS.map((name) => `games/mines/odds/${name}`),
]);
