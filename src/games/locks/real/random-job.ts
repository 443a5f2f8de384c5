// What stands in for threads where there is no shared memory: random schedules on the machine.
import { type Job, Random } from '../../../engine/authoring.ts';
import { advance, faultOf, moves, type Observer, start } from '../language/machine.ts';
import type { Program } from '../language/program.ts';
import { type Counts, countsFrom, MOST_WORK, type Outcome } from './outcomes.ts';

interface RandomInput {
  program: Program;
  runs: number;
  seed: string;
}

/** Every possible move is as likely as any other. */
function runOnce(program: Program, random: Random): { outcome: Outcome; work: number } {
  let work = 0;
  // A step here costs more than its instructions, since it looks at every thread.
  const count: Observer = (_thread, { cost }) => {
    work += cost + program.threads.length;
  };
  const state = start(program);
  while (work <= MOST_WORK) {
    const possible = moves(program, state);
    if (possible.length === 0) {
      return { outcome: faultOf(program, state)?.verdict ?? 'passed', work };
    }
    advance(program, state, random.pick(possible), count);
  }
  return { outcome: 'unfinished', work };
}

/** It does fewer runs if they are long. */
export const randomJob: Job<RandomInput, Counts> = {
  name: 'random-schedules',
  run({ program, runs, seed }): Counts {
    const random = new Random(seed);
    const counts = countsFrom(() => 0);
    for (let run = 0, total = 0; run < runs && total <= MOST_WORK; run++) {
      const { outcome, work } = runOnce(program, random);
      counts[outcome]++;
      total += work;
    }
    return counts;
  },
};
