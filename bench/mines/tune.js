// Fits the weights in src/games/mines/odds/fitted-guess.ts. See docs/reference/mines-strength.md.
//   node bench/mines/tune.js play FILE GAMES SEED   adds the trials of more games to FILE
//   node bench/mines/tune.js fit FILE               prints the weights that fit them best
import fs from 'node:fs';
import { positionFrom } from './field.js';
import { fit } from './fit.js';
import { solver } from './solver.js';
import { isSearched, Trials } from './trials.js';

function play(file, games, seed) {
  for (let game = 0; game < Number(games); game++) {
    const { records } = new Trials(`${seed} ${game}`);
    fs.appendFileSync(file, records.map((record) => `${JSON.stringify(record)}\n`).join(''));
  }
}

/** By cell and clue, such as "31 2", the features of each number that the tried cells could show. */
function featuresFor(board, cells) {
  const count = solver.countBoard(new solver.KnownCells(positionFrom(board)));
  const found = new Map();
  if (isSearched(count)) return found;
  const lookAhead = new solver.LookAhead(count);
  lookAhead.budget.steps = Number.POSITIVE_INFINITY;
  for (const candidate of lookAhead.candidates) {
    const guess = cells.includes(candidate.cell) && lookAhead.rate(candidate, 0);
    if (!guess) continue;
    const proved = count.known.topology.counts[guess.cell].filter((cell) => board[cell] === '*');
    for (const { mines, features } of solver.prospectsOf(lookAhead, guess)) {
      found.set(`${guess.cell} ${mines + proved.length}`, features);
    }
  }
  return found;
}

/** Each is the trials of one position on one board. */
function comparisonsIn(file) {
  const lines = fs.readFileSync(file, 'utf8').trim().split('\n');
  const comparisons = [];
  let last = {};
  // Sorted, so that a position that recurs is described once.
  for (const line of lines.sort()) {
    const { board, trials } = JSON.parse(line);
    const cells = trials.map(({ cell }) => cell);
    if (board !== last.board) last = { board, features: featuresFor(board, cells) };
    const described = trials
      .map(({ cell, clue, value }) => ({ value, features: last.features.get(`${cell} ${clue}`) }))
      .filter(({ features }) => features);
    if (described.length > 1) comparisons.push(described);
  }
  return comparisons;
}

function printWeights(file) {
  const comparisons = comparisonsIn(file);
  console.log(`Fitted to ${comparisons.length} positions:`);
  for (const [name, weight] of fit(comparisons))
    console.log(`  ${name}: ${weight.toPrecision(3)},`);
}

const [command, ...args] = process.argv.slice(2);
if (command === 'play' && args.length === 3) play(...args);
else if (command === 'fit' && args.length === 1) printWeights(...args);
else {
  console.error('Use: tune.js play FILE GAMES SEED, or tune.js fit FILE.');
  process.exitCode = 2;
}
