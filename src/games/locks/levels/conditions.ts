// Condition variables, one mistake at a time.
import { msg } from '../../../engine/authoring.ts';
import type { Level } from './level.ts';

const unseenEnd: Level = {
  id: 'unseen-end',
  title: msg('locks.level.unseenEnd.title', 'The end that nobody sees'),
  call: 'pthread_cond_signal',
  program: `shared ended = 0
mutex m
cond c

thread listener {
  lock(m)
  while (ended == 0) {
    wait(c, m)
  }
  unlock(m)
}

thread game {
  lock(m)
  ended = 1
  unlock(m)
}`,
  offers: ['signal(c)'],
  par: { steps: 6, edits: 1 },
  before: msg(
    'locks.level.unseenEnd.before',
    'A thread that calls wait lets go of the mutex and sleeps until it is signalled. The ' +
      'listener waits like this for the quiz to end. Make it sleep for ever.',
  ),
  breakHint: msg(
    'locks.level.unseenEnd.breakHint',
    'Let the listener fall asleep before the game ends.',
  ),
  fixHint: msg('locks.level.unseenEnd.fixHint', 'The game changes the variable, but wakes nobody.'),
  after: msg(
    'locks.level.unseenEnd.after',
    'A sleeping thread does not watch its variable. Whoever changes the variable must also ' +
      'signal.',
  ),
};

const earlySignal: Level = {
  id: 'early-signal',
  title: msg('locks.level.earlySignal.title', 'The early signal'),
  call: 'pthread_cond_wait',
  program: `shared ready = 0
mutex m
cond c

thread tedax {
  if (ready == 0) {
    lock(m)
    wait(c, m)
    unlock(m)
  }
  assert(ready == 1)
}

thread board {
  lock(m)
  ready = 1
  signal(c)
  unlock(m)
}`,
  offers: [],
  par: { steps: 7, edits: 2 },
  before: msg(
    'locks.level.earlySignal.before',
    'The board signals when a module is ready. The tedax waits only if it is not ready yet. ' +
      'Make the tedax miss the signal.',
  ),
  breakHint: msg(
    'locks.level.earlySignal.breakHint',
    'Let the tedax decide to wait. Then run the board before it does.',
  ),
  fixHint: msg(
    'locks.level.earlySignal.fixHint',
    'Hold the mutex around the whole if, test included.',
  ),
  after: msg(
    'locks.level.earlySignal.after',
    'A signal is lost if nobody is waiting. So test the variable with the mutex held. Wait ' +
      'lets go and sleeps in one step, which leaves no gap for the signal.',
  ),
};

const stolenModule: Level = {
  id: 'stolen-module',
  title: msg('locks.level.stolenModule.title', 'Woken for nothing'),
  call: 'pthread_cond_wait',
  program: `shared jobs = 0
mutex m
cond c

thread tedax * 2 {
  lock(m)
  if (jobs == 0) {
    wait(c, m)
  }
  assert(jobs > 0)
  jobs = jobs - 1
  unlock(m)
}

thread board {
  local n = 0
  while (n < 2) {
    lock(m)
    jobs = jobs + 1
    signal(c)
    unlock(m)
    n = n + 1
  }
}`,
  offers: [],
  par: { steps: 16, edits: 1 },
  before: msg(
    'locks.level.stolenModule.before',
    'The board puts out two modules, and signals each time. A woken tedax must take the ' +
      'mutex again before it goes on. Make one wake up to an empty board.',
  ),
  breakHint: msg(
    'locks.level.stolenModule.breakHint',
    'Put one tedax to sleep, and wake it. Then let the other one get the mutex first.',
  ),
  fixHint: msg('locks.level.stolenModule.fixHint', 'After waking, the tedax must look again.'),
  after: msg(
    'locks.level.stolenModule.after',
    'A signal says that something was true a moment ago. Another thread can get there ' +
      'first, and POSIX even allows a wake-up with no signal. Always wait in a while loop.',
  ),
};

const wrongWaiter: Level = {
  id: 'wrong-waiter',
  title: msg('locks.level.wrongWaiter.title', 'The wrong tedax wakes'),
  call: 'pthread_cond_broadcast',
  program: `shared turn = -1
mutex m
cond c

thread tedax * 2 {
  lock(m)
  while (turn != id) {
    wait(c, m)
  }
  turn = id + 1
  signal(c)
  unlock(m)
}

thread board {
  lock(m)
  turn = 0
  signal(c)
  unlock(m)
}`,
  offers: ['broadcast(c)'],
  par: { steps: 13, edits: 1 },
  before: msg(
    'locks.level.wrongWaiter.before',
    'Tedax 0 must go first, and then tedax 1. A signal wakes just one waiter, and you ' +
      'choose which. Leave both asleep.',
  ),
  breakHint: msg(
    'locks.level.wrongWaiter.breakHint',
    'Put both to sleep. Then wake the one whose turn it is not.',
  ),
  fixHint: msg(
    'locks.level.wrongWaiter.fixHint',
    'The board cannot choose who wakes, so it must wake everyone.',
  ),
  after: msg(
    'locks.level.wrongWaiter.after',
    'Signal is enough only if any waiter can do the job. If they wait for different things, ' +
      'broadcast. Each one tests again, and the wrong ones go back to sleep.',
  ),
};

export const CONDITIONS: Level[] = [unseenEnd, earlySignal, stolenModule, wrongWaiter];
