// Each level's scene. Threads go by their order in the program, which no fix can change.
import { BESIDE, type Stage, type Staging } from './stage.ts';

const MIDDLE = 50;
/** Where two threads start, and where they stand when they have come to the middle. */
const WINGS = [12, 88];
const CENTRE = [MIDDLE - BESIDE - 2, MIDDLE + BESIDE + 2];

/** The first two threads, each of which comes to the middle while `isThere`. */
function pair(stage: Stage, isThere: (thread: number) => boolean): void {
  for (const thread of [0, 1]) {
    stage.actor(thread, 'tedax', (isThere(thread) ? CENTRE : WINGS)[thread]);
  }
}

function bench(stage: Stage): void {
  if (stage.hasFailed) stage.prop('bench', 'blast', MIDDLE, 'bad');
  else stage.prop('bench', 'bench', MIDDLE, stage.value('busy') ? 'orange' : 'muted');
}

function liveWire(stage: Stage): void {
  const isLive = stage.value('power') === 1;
  stage.actor(0, 'person', isLive ? 10 : 19);
  stage.prop('power', isLive ? 'powerOn' : 'powerOff', 30, isLive ? 'yellow' : 'muted', {
    label: 'power',
    wireTo: 55,
  });
  stage.prop('bomb', stage.hasFailed ? 'blast' : 'bomb', 55, isLive ? 'bad' : 'good');
  stage.actor(1, 'tedax', stage.value('open') ? 55 + BESIDE : 88);
}

function lostUpdate(stage: Stage): void {
  stage.sign('errors', MIDDLE);
  pair(stage, (thread) => stage.did(thread, 'read errors', 'write errors'));
}

/** Between his two places is a wall, which is where half a position puts him. */
function tornPosition(stage: Stage): void {
  const placeOf = (x: number, y: number): number => 10 + 22 * (x + y);
  const [x, y] = [stage.value('x'), stage.value('y')];
  const [col, row] = [stage.local(1, 'col'), stage.local(1, 'row')];
  const hasLanded = x === y ? x : 0;
  stage.prop('wall', 'wall', placeOf(0, 1), 'blue');
  stage.actor(0, 'appman', placeOf(hasLanded, hasLanded), { says: `${x},${y}` });
  const seen = [stage.did(1, 'read x') ? col : '?', stage.did(1, 'read y') ? row : '?'];
  stage.actor(1, 'screen', 85, { face: seen.join(',') });
  if (col !== row && stage.hasFailed) {
    stage.prop('drawn', 'appman', placeOf(col, row), 'bad', { says: `${col},${row}` });
  }
}

function oneBench(stage: Stage): void {
  bench(stage);
  pair(stage, (thread) => stage.did(thread, 'await', 'write free 1'));
}

function lateAnswer(stage: Stage): void {
  const places = [8 + BESIDE, 42 - BESIDE + 2, 70 - BESIDE + 2];
  stage.actor(0, 'person', 8);
  for (const number of [1, 2]) {
    const isAsked = stage.value('question') === number;
    const colour = isAsked ? 'accent' : 'faint';
    const label = isAsked ? 'question' : undefined;
    stage.prop(`question ${number}`, 'sign', 14 + 28 * number, colour, {
      face: `${number}?`,
      label,
    });
  }
  const counted = stage.value('counted');
  stage.prop('answer', 'letter', places[counted] ?? places[0], counted === 2 ? 'bad' : 'text', {
    says: '1',
  });
  stage.flag('open', 81, 'good');
  stage.actor(1, 'screen', 93);
}

function oppositeOrders(stage: Stage): void {
  pair(stage, () => false);
  stage.carried('bench', 'bench', 41, [25, 61]);
  stage.carried('module', 'module', 59, [39, 76]);
}

/** The table is round, so the first fork is also the last philosopher's. */
function philosophers(stage: Stage): void {
  for (const thread of [0, 1, 2]) stage.actor(thread, 'person', 20 + 32 * thread);
  stage.carried('fork1', 'fork', 4, { 0: 11, 2: 93 });
  stage.carried('fork2', 'fork', 36, { 0: 29, 1: 42 });
  stage.carried('fork3', 'fork', 68, { 1: 62, 2: 75 });
}

function keptSemaphore(stage: Stage): void {
  if (stage.value('fruit')) stage.prop('fruit', 'fruit', 6, 'red', { label: 'fruit' });
  stage.actor(0, 'appman', 17);
  stage.actor(1, 'person', 56);
  stage.actor(2, 'screen', 91, { face: String(stage.local(2, 'shown')) });
  stage.carried('maze', 'token', 41, [27, 66, 79]);
}

function helpKey(stage: Stage): void {
  stage.actor(0, 'screen', WINGS[0], { face: stage.did(0, 'write draws', 'await') ? 'F1' : '' });
  stage.actor(1, 'keyboard', WINGS[1]);
  stage.carried('screen', 'token', MIDDLE, [WINGS[0] + BESIDE, WINGS[1] - BESIDE]);
}

function fullQueue(stage: Stage): void {
  const hasOverflowed = stage.hasFailed && stage.value('queue') === 1;
  stage.prop('queue', 'queue', 64, hasOverflowed ? 'bad' : 'muted', { label: 'queue' });
  if (stage.value('queue')) stage.prop('queued', 'letter', 64, 'text');
  for (const thread of [0, 1]) {
    const x = 8 + 24 * thread;
    stage.actor(thread, 'person', x);
    if (stage.did(thread, 'write queue')) continue;
    const isPushing = stage.did(thread, 'assert');
    const colour = isPushing && hasOverflowed ? 'bad' : 'text';
    stage.prop(`answer ${thread}`, 'letter', isPushing ? 53 : x + 10, colour);
  }
  stage.actor(2, 'screen', 90);
}

function readersWriters(stage: Stage): void {
  const isTorn = stage.value('writing') === 1;
  stage.prop('table', 'sign', 62, isTorn ? 'bad' : 'text', { face: isTorn ? '1_:__' : '12:34' });
  stage.actor(0, 'person', stage.holds(0, 'seats') ? 34 : 7);
  stage.actor(1, 'person', stage.holds(1, 'seats') ? 50 : 22);
  stage.actor(2, 'tedax', stage.holds(2, 'seats') ? 74 : 93);
}

function lateGhost(stage: Stage): void {
  for (const thread of [0, 1]) {
    stage.actor(thread, 'ghost', (stage.did(thread, 'write moved') ? 48 : 8) + 13 * thread);
  }
  stage.actor(2, 'screen', 88, { face: stage.did(2, 'assert') ? `${stage.value('moved')}/2` : '' });
}

function unseenEnd(stage: Stage): void {
  stage.actor(0, 'person', WINGS[0]);
  stage.padlock('m', 37);
  stage.flag('ended', 63, 'good');
  stage.actor(1, 'screen', WINGS[1]);
}

/** The board, which is the last thread, with the modules that it has put out. */
function board(stage: Stage, thread: number, modules: number): void {
  stage.padlock('m', MIDDLE - 3);
  for (let each = 0; each < Math.min(modules, 2); each++) {
    stage.prop(`module ${each}`, 'module', 78 - BESIDE * each, 'orange');
  }
  stage.actor(thread, 'screen', 91);
}

function crew(stage: Stage): void {
  for (const thread of [0, 1]) {
    stage.actor(thread, 'tedax', stage.holds(thread, 'm') ? 35 : 7 + 13 * thread);
  }
}

function earlySignal(stage: Stage): void {
  stage.actor(0, 'tedax', stage.holds(0, 'm') ? 35 : WINGS[0]);
  board(stage, 1, stage.value('ready'));
}

function stolenModule(stage: Stage): void {
  crew(stage);
  board(stage, 2, stage.value('jobs'));
}

function wrongWaiter(stage: Stage): void {
  crew(stage);
  stage.sign('turn', 70);
  board(stage, 2, 0);
}

function mergedSignals(stage: Stage): void {
  stage.actor(0, 'appman', 7 + 12 * stage.value('x'));
  stage.actor(1, 'ghost', 36 + 12 * stage.value('y'));
  stage.flag('dirty', 70, 'orange');
  stage.actor(2, 'screen', 90, { face: `${stage.value('shown')}/2` });
}

function peterson(stage: Stage): void {
  stage.flag('a', 24, 'accent');
  stage.flag('b', 77, 'accent');
  bench(stage);
  pair(stage, (thread) => stage.did(thread, 'await', `write ${'ab'[thread]} 0`));
}

/** By level id. */
export const STAGINGS = new Map<string | null, Staging>([
  ['live-wire', liveWire],
  ['lost-update', lostUpdate],
  ['torn-position', tornPosition],
  ['one-bench', oneBench],
  ['late-answer', lateAnswer],
  ['opposite-orders', oppositeOrders],
  ['philosophers', philosophers],
  ['kept-semaphore', keptSemaphore],
  ['help-key', helpKey],
  ['full-queue', fullQueue],
  ['readers-writers', readersWriters],
  ['late-ghost', lateGhost],
  ['unseen-end', unseenEnd],
  ['early-signal', earlySignal],
  ['stolen-module', stolenModule],
  ['wrong-waiter', wrongWaiter],
  ['merged-signals', mergedSignals],
  ['peterson', peterson],
]);
