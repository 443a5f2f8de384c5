// Two actors that do whatever their view says. Bundled, this file is their worker script; run
// with the argument `freeze`, it is also a main thread that asks one of them.
import { writeSync } from 'node:fs';
import { isMainThread, workerData } from 'node:worker_threads';
import { startActorThreads } from '../actor-threads.ts';
import { Barrier } from './barrier.ts';
import { serve } from './serve.ts';

const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

const ORDERS = {
  echo: (value) => value,
  repeat: (count) => 'x'.repeat(count),
  exit: () => process.exit(3),
  throw() {
    throw new Error('out of \x1b[2Jideas');
  },
  spin() {
    for (;;);
  },
  /** Returns only if another thread is deciding at the same moment. */
  meet() {
    const meeting = new Barrier(workerData.setup.meeting);
    meeting.arrive();
    return meeting.wait();
  },
  /** Stops the whole process, and still has work to do when it is continued. */
  freeze() {
    writeSync(1, 'stopping\n');
    process.kill(process.pid, 'SIGSTOP');
    for (let nap = 0; nap < 3; nap++) sleep(100);
    return 'awake';
  },
};

const actors = ['Ada', 'Bob'].map((name) => ({
  name,
  decide: ([order, value]) => ORDERS[order](value),
}));

export const matchOf = (setup) => ({ game: { id: 'obedient', actors: () => actors }, setup });

if (!isMainThread && workerData?.game === 'obedient') {
  if (workerData.setup.failsToStart === workerData.index) throw new Error('no rules');
  serve(actors[workerData.index], workerData);
} else if (process.argv[2] === 'freeze') {
  const threads = await startActorThreads(matchOf({}), undefined, new URL(import.meta.url));
  console.log(threads.ask([], [['freeze'], undefined])[0]);
}
