// The first levels: threads run in any order, and what a mutex does and does not protect.
import { msg } from '../../../engine/authoring.ts';
import type { Level } from './level.ts';

const liveWire: Level = {
  id: 'live-wire',
  title: msg('locks.level.liveWire.title', 'A live wire'),
  call: 'pthread_create',
  program: `shared power = 1
shared open = 0
shared cut = 0

thread helper {
  power = 0
}

thread tedax {
  open = 1
  assert(power == 0)
  cut = 1
}`,
  offers: ['await(power == 0)'],
  par: { steps: 2, edits: 1 },
  before: msg(
    'locks.level.liveWire.before',
    'You choose which thread takes the next step. Make the tedax cut the wire while the ' +
      'power is on.',
  ),
  breakHint: msg('locks.level.liveWire.breakHint', 'Never let the helper move.'),
  fixHint: msg(
    'locks.level.liveWire.fixHint',
    'Make the tedax wait for the power to go off, before it cuts.',
  ),
  after: msg(
    'locks.level.liveWire.after',
    'Threads run in any order, whichever was started first. If one thing must happen before ' +
      'another, a thread has to wait for it.',
  ),
};

const lostUpdate: Level = {
  id: 'lost-update',
  title: msg('locks.level.lostUpdate.title', 'The lost update'),
  call: 'pthread_mutex_lock',
  program: `shared errors = 0
mutex m

thread tedax * 2 {
  errors = errors + 1
}

final assert(errors == 2)`,
  offers: ['lock(m)', 'unlock(m)'],
  par: { steps: 4, edits: 2 },
  before: msg(
    'locks.level.lostUpdate.before',
    'Two tedax each add one to the count of errors. That line is two steps: a read and then ' +
      'a write. Make the count end at 1.',
  ),
  breakHint: msg(
    'locks.level.lostUpdate.breakHint',
    'Let both read the count before either writes it.',
  ),
  fixHint: msg(
    'locks.level.lostUpdate.fixHint',
    'Only one thread at a time can hold a mutex. Hold it from before the read until after ' +
      'the write.',
  ),
  after: msg(
    'locks.level.lostUpdate.after',
    'Both read 0, so both wrote 1. A mutex lets one thread at a time into the lines between ' +
      'lock and unlock. Those lines are called a critical section.',
  ),
};

const tornPosition: Level = {
  id: 'torn-position',
  title: msg('locks.level.tornPosition.title', 'Half a position'),
  call: 'pthread_mutex_unlock',
  program: `shared x = 0
shared y = 0
mutex m

thread appman {
  lock(m)
  x = 1
  y = 1
  unlock(m)
}

thread display {
  local col = x
  local row = y
  assert(col == row)
}`,
  offers: ['lock(m)', 'unlock(m)'],
  par: { steps: 5, edits: 2 },
  before: msg(
    'locks.level.tornPosition.before',
    'App-Man jumps from (0, 0) to (1, 1), and holds the mutex while he does. The display ' +
      'only reads. Make it draw him where he has never been.',
  ),
  breakHint: msg(
    'locks.level.tornPosition.breakHint',
    'Let the display read between the write of x and the write of y.',
  ),
  fixHint: msg(
    'locks.level.tornPosition.fixHint',
    'The display must hold the same mutex across both of its reads.',
  ),
  after: msg(
    'locks.level.tornPosition.after',
    'A mutex stops only the threads that ask for it. Readers need it too, whenever several ' +
      'values belong together.',
  ),
};

const oneBench: Level = {
  id: 'one-bench',
  title: msg('locks.level.oneBench.title', 'Two tedax, one bench'),
  call: 'pthread_mutex_lock',
  program: `shared free = 1
shared busy = 0
mutex m

thread tedax * 2 {
  await(free == 1)
  lock(m)
  free = 0
  unlock(m)
  assert(busy == 0)
  busy = 1
  busy = 0
  free = 1
}

final assert(free == 1)`,
  offers: [],
  par: { steps: 11, edits: 1 },
  before: msg(
    'locks.level.oneBench.before',
    'A tedax waits until the bench is free, and then marks it as taken. Get both of them ' +
      'onto the bench at once.',
  ),
  breakHint: msg(
    'locks.level.oneBench.breakHint',
    'Let both see that the bench is free before either takes it.',
  ),
  fixHint: msg(
    'locks.level.oneBench.fixHint',
    'Looking at the bench and taking it belong inside one critical section. Swap two lines.',
  ),
  after: msg(
    'locks.level.oneBench.after',
    'What a thread has checked can change before it acts. The check and the act must be ' +
      'under the same lock. This fault is known as check-then-act.',
  ),
};

const lateAnswer: Level = {
  id: 'late-answer',
  title: msg('locks.level.lateAnswer.title', 'The late answer'),
  call: 'pthread_mutex_lock',
  program: `shared question = 1
shared open = 1
shared counted = 0
mutex m

thread listener {
  lock(m)
  if (open == 1) {
    counted = question
  }
  unlock(m)
}

thread game {
  lock(m)
  question = 2
  unlock(m)
  lock(m)
  open = 0
  unlock(m)
}

final assert(counted != 2)`,
  offers: [],
  par: { steps: 11, edits: 1 },
  before: msg(
    'locks.level.lateAnswer.before',
    'An answer to question 1 arrives just as the quiz moves on. Every read and write is under ' +
      'the mutex. Still, make the answer count for question 2.',
  ),
  breakHint: msg(
    'locks.level.lateAnswer.breakHint',
    'Let the listener in between the two critical sections of the game.',
  ),
  fixHint: msg(
    'locks.level.lateAnswer.fixHint',
    'Stop taking answers before the question changes.',
  ),
  after: msg(
    'locks.level.lateAnswer.after',
    'Locking every line is not enough. Other threads can run at each unlock, so the ' +
      'variables must make sense at each one.',
  ),
};

export const RACES: Level[] = [liveWire, lostUpdate, tornPosition, oneBench, lateAnswer];
