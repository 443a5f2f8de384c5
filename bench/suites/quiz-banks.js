import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { readBank } from '../../dist/library/quiz.js';
import { median, report, scratchFolder } from '../measure.js';

const SMALL = 5000;
const LARGE = 50_000;
const ROUNDS = 3;

async function writers() {
  const outfile = path.join(scratchFolder(), 'writers.mjs');
  const entryPoints = ['src/games/quiz/formats/writers.fixture.ts'];
  await build({ entryPoints, outfile, bundle: true, format: 'esm' });
  return (await import(pathToFileURL(outfile))).WRITERS;
}

function sums(count) {
  return Array.from({ length: count }, (_, index) => ({
    text: `A café sells ${index} rolls, and then ${index % 4} more. How many is that?`,
    choices: [0, 1, 2, 3].map((more) => `${index + more} rolls`),
    correct: [index % 4],
  }));
}

async function timeToRead(bytes, count) {
  const started = performance.now();
  const { questions } = await readBank(bytes);
  if (questions.length !== count) throw new Error(`Read ${questions.length} of ${count}.`);
  return performance.now() - started;
}

export default async function quizBanks() {
  for (const [format, write] of Object.entries(await writers())) {
    const [small, large] = [SMALL, LARGE].map((count) => Buffer.from(write(sums(count))));
    await timeToRead(small, SMALL);
    const times = { small: [], large: [] };
    for (let round = 0; round < ROUNDS; round++) {
      // As many questions on each side, so that both meet as much garbage collection and noise.
      let smallMs = 0;
      for (let read = 0; read < LARGE; read += SMALL) smallMs += await timeToRead(small, SMALL);
      times.small.push(smallMs / (LARGE / SMALL));
      times.large.push(await timeToRead(large, LARGE));
    }
    const peer = { name: '5,000', value: median(times.small) };
    report(`50,000 questions, ${format}`, median(times.large), 'ms', peer);
  }
}
