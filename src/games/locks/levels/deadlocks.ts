// Four ways for every thread to be stuck.
import { msg } from '../../../engine/authoring.ts';
import type { Level } from './level.ts';

const oppositeOrders: Level = {
  id: 'opposite-orders',
  title: msg('locks.level.oppositeOrders.title', 'Opposite orders'),
  call: 'pthread_mutex_lock',
  program: `shared done = 0
mutex bench
mutex module

thread ana {
  lock(bench)
  lock(module)
  done = done + 1
  unlock(module)
  unlock(bench)
}

thread ben {
  lock(module)
  lock(bench)
  done = done + 1
  unlock(bench)
  unlock(module)
}`,
  offers: [],
  par: { steps: 2, edits: 1 },
  before: msg(
    'locks.level.oppositeOrders.before',
    'Each tedax needs both the bench and the module. There is no assertion this time. Get ' +
      'both of them stuck for ever.',
  ),
  breakHint: msg('locks.level.oppositeOrders.breakHint', 'Give each tedax its first lock.'),
  fixHint: msg('locks.level.oppositeOrders.fixHint', 'Make both take the locks in the same order.'),
  after: msg(
    'locks.level.oppositeOrders.after',
    'Each held what the other was waiting for. That is a deadlock. It cannot happen if all ' +
      'threads take their locks in one agreed order.',
  ),
};

const philosophers: Level = {
  id: 'philosophers',
  title: msg('locks.level.philosophers.title', 'Dining philosophers'),
  call: 'pthread_mutex_lock',
  program: `shared meals = 0
mutex fork1
mutex fork2
mutex fork3

thread plato {
  lock(fork1)
  lock(fork2)
  meals = meals + 1
  unlock(fork2)
  unlock(fork1)
}

thread hypatia {
  lock(fork2)
  lock(fork3)
  meals = meals + 1
  unlock(fork3)
  unlock(fork2)
}

thread kant {
  lock(fork3)
  lock(fork1)
  meals = meals + 1
  unlock(fork1)
  unlock(fork3)
}`,
  offers: [],
  par: { steps: 3, edits: 1 },
  before: msg(
    'locks.level.philosophers.before',
    'Three philosophers sit at a round table, with one fork between each pair. Each needs ' +
      'two forks to eat. Leave them all hungry.',
  ),
  breakHint: msg('locks.level.philosophers.breakHint', 'Let everyone pick up one fork.'),
  fixHint: msg(
    'locks.level.philosophers.fixHint',
    'Two of them take the lower number first. One does not.',
  ),
  after: msg(
    'locks.level.philosophers.after',
    'No two took locks in opposite orders, but the three made a circle. Number the locks and ' +
      'always take the lower one first. Then no circle can close.',
  ),
};

const keptSemaphore: Level = {
  id: 'kept-semaphore',
  title: msg('locks.level.keptSemaphore.title', 'Not given back'),
  call: 'sem_post',
  program: `shared fruit = 1
shared score = 0
semaphore maze = 1

thread appman {
  down(maze)
  if (fruit == 1) {
    score = 100
    up(maze)
  }
}

thread timer {
  down(maze)
  fruit = 0
  up(maze)
}

thread display {
  down(maze)
  local shown = score
  up(maze)
}`,
  offers: [],
  par: { steps: 5, edits: 1 },
  before: msg(
    'locks.level.keptSemaphore.before',
    'A semaphore holds tokens: down takes one or waits, and up gives one back. This one has ' +
      'a single token, for the maze. Freeze the display.',
  ),
  breakHint: msg(
    'locks.level.keptSemaphore.breakHint',
    'What does App-Man do with the token if the fruit has already gone?',
  ),
  fixHint: msg(
    'locks.level.keptSemaphore.fixHint',
    'The token must go back whether or not there was fruit. A line can swap with a closing ' +
      'brace.',
  ),
  after: msg(
    'locks.level.keptSemaphore.after',
    'One path kept the token, and a different thread got stuck. Give back what you took on ' +
      'every path. Early returns and error handling are where this is most often missed.',
  ),
};

const helpKey: Level = {
  id: 'help-key',
  title: msg('locks.level.helpKey.title', 'Stuck on F1'),
  call: 'sem_wait',
  program: `shared draws = 0
shared key = 0
semaphore screen = 1

thread help {
  down(screen)
  draws = draws + 1
  await(key == 1)
  up(screen)
}

thread keyboard {
  down(screen)
  draws = draws + 1
  key = 1
  up(screen)
}`,
  offers: [],
  par: { steps: 3, edits: 1 },
  before: msg(
    'locks.level.helpKey.before',
    'F1 draws the help page and waits for a key. The keyboard thread needs the screen too, ' +
      'to show the key. Make the help stay up for ever.',
  ),
  breakHint: msg('locks.level.helpKey.breakHint', 'Let the help take the screen first.'),
  fixHint: msg(
    'locks.level.helpKey.fixHint',
    'The help needs the screen to draw, but not to wait.',
  ),
  after: msg(
    'locks.level.helpKey.after',
    'One lock is enough for a deadlock. Do not wait for another thread while you hold ' +
      'something that it needs.',
  ),
};

export const DEADLOCKS: Level[] = [oppositeOrders, philosophers, keptSemaphore, helpKey];
