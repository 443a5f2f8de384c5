// Conditional Poisson regression: a trial's value is taken as e^(weights · features) times a factor
// that the trials of one comparison share. So only the differences between guesses are fitted.
const NEWTON_STEPS = 4;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Solves a positive definite system, whose rows end in the right-hand side. */
function solve(rows) {
  for (const [at, pivot] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[at] / pivot[at];
      for (const column of row.keys()) row[column] -= factor * pivot[column];
    }
  }
  return rows.map((row, at) => row.at(-1) / row[at]);
}

/** Adds one comparison's curvature and slope to the rows. */
function addComparison(rows, trials, weights) {
  const scores = trials.map(({ inputs }) => Math.exp(sum(inputs.map((x, at) => x * weights[at]))));
  const shares = scores.map((score) => score / sum(scores));
  const means = weights.map((_, at) => sum(trials.map(({ inputs }, i) => shares[i] * inputs[at])));
  const total = sum(trials.map(({ value }) => value));
  for (const [trial, { inputs, value }] of trials.entries()) {
    const centred = inputs.map((input, at) => input - means[at]);
    const expected = total * shares[trial];
    for (const [at, row] of rows.entries()) {
      for (let other = 0; other < centred.length; other++) {
        row[other] += expected * centred[at] * centred[other];
      }
      row[centred.length] += centred[at] * (value - expected);
    }
  }
}

/** Takes lists of `{ value, features }`, and gives pairs of a feature's name and its weight. */
export function fit(comparisons) {
  const names = Object.keys(comparisons[0][0].features);
  const lists = comparisons.map((trials) =>
    trials.map(({ value, features }) => ({ value, inputs: Object.values(features) })),
  );
  let weights = names.map(() => 0);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const rows = names.map(() => Array(names.length + 1).fill(0));
    for (const trials of lists) addComparison(rows, trials, weights);
    weights = solve(rows).map((change, at) => weights[at] + change);
  }
  return names.map((name, at) => [name, weights[at]]);
}
