// Our checker beside SPIN. A program can have several kinds of fault, and each tool meets another
// first, so both list them all, along with the values that the program can end with.
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { check } from '../src/games/locks/checker/check.ts';
import { randomProgram } from '../src/games/locks/checker/programs.fixture.ts';
import { parse } from '../src/games/locks/language/parse.ts';
import { CALLS } from '../src/games/locks/language/syntax.ts';
import { scratchFolder } from './support/cli.ts';
import { fuzzRandom, scaled } from './support/mutate.ts';
import { askSpin } from './support/promela.js';

const NAME = 'verdicts and endings agree with SPIN on random programs';
const VERDICTS = ['safe', 'assertion', 'deadlock', 'misuse'];
const STATEMENTS = [...Object.keys(CALLS), 'await', 'assert', 'final', 'if', 'else', 'while'];
const BATCH = 32;

const hasSpin = [
  ['spin', '-V'],
  ['gcc', '--version'],
].every(([tool, flag]) => spawnSync(tool, [flag]).status === 0);
const isSkipped = !hasSpin && !process.env.CI;
if (isSkipped) process.stderr.write(`Skipped "${NAME}": install spin and gcc.\n`);

/** As many of each verdict, and every statement among them. */
function randomBatch(random) {
  const batch = [];
  while (batch.length < BATCH) {
    const drawn = randomProgram(random);
    const { verdict } = check(drawn.program);
    const alike = batch.filter((other) => other.verdict === verdict);
    if (alike.length < BATCH / VERDICTS.length) batch.push({ ...drawn, verdict });
  }
  const used = new Set(batch.flatMap(({ source }) => source.match(/\w+/g)));
  return STATEMENTS.every((word) => used.has(word)) ? batch : randomBatch(random);
}

test.skipIf(isSkipped)(NAME, () => {
  expect(hasSpin, 'spin and gcc are on PATH').toBe(true);
  const random = fuzzRandom();
  for (let round = 0; round < scaled(1); round++) {
    const batch = randomBatch(random);
    const answers = askSpin(
      batch.map(({ source }) => parse(source)),
      scratchFolder(),
    );
    for (const [index, { source, verdict, faults, endings }] of batch.entries()) {
      const theirs = answers[index];
      expect({ faults: new Set(faults.keys()), endings }, source).toEqual(theirs);
      expect(theirs.faults.size > 0 ? [...theirs.faults] : ['safe'], source).toContain(verdict);
    }
  }
});
