// Semaphores that count, and barriers.
import { msg } from '../../../engine/authoring.ts';
import type { Level } from './level.ts';

const fullQueue: Level = {
  id: 'full-queue',
  title: msg('locks.level.fullQueue.title', 'The full queue'),
  call: 'sem_init',
  program: `shared queue = 0
mutex m
semaphore items = 0
semaphore room = 1

thread listener * 2 {
  lock(m)
  assert(queue == 0)
  queue = 1
  unlock(m)
  up(items)
}

thread game {
  local n = 0
  while (n < 2) {
    down(items)
    lock(m)
    queue = 0
    unlock(m)
    n = n + 1
  }
}`,
  offers: ['down(room)', 'up(room)'],
  par: { steps: 6, edits: 2 },
  before: msg(
    'locks.level.fullQueue.before',
    'Two listeners pass answers to the game through a queue with one place. The game waits ' +
      'while the queue is empty. Make the queue overflow.',
  ),
  breakHint: msg('locks.level.fullQueue.breakHint', 'Nothing makes a listener wait for the game.'),
  fixHint: msg(
    'locks.level.fullQueue.fixHint',
    'A listener takes room before it locks. The game gives room back each time that it ' +
      'takes an answer.',
  ),
  after: msg(
    'locks.level.fullQueue.after',
    'A bounded queue needs two semaphores: one counts the items, and one the free places. ' +
      'Wait for them before you lock the mutex, or you shut out the thread that you are ' +
      'waiting for.',
  ),
};

const readersWriters: Level = {
  id: 'readers-writers',
  title: msg('locks.level.readersWriters.title', 'Readers and writers'),
  call: 'pthread_rwlock_wrlock',
  program: `shared writing = 0
semaphore seats = 2

thread reader * 2 {
  down(seats)
  assert(writing == 0)
  up(seats)
}

thread writer {
  down(seats)
  writing = 1
  writing = 0
  up(seats)
}`,
  offers: ['down(seats)', 'up(seats)'],
  par: { steps: 4, edits: 2 },
  before: msg(
    'locks.level.readersWriters.before',
    'The room with the score table has two seats. Readers may share it, but a writer must ' +
      'be alone. Let a reader see a half-written table.',
  ),
  breakHint: msg(
    'locks.level.readersWriters.breakHint',
    'Stop the writer halfway. There is still a seat left.',
  ),
  fixHint: msg(
    'locks.level.readersWriters.fixHint',
    'The writer is alone if it takes every seat. It must give them all back.',
  ),
  after: msg(
    'locks.level.readersWriters.after',
    'Readers do not disturb each other, so they need not wait for each other. A read-write ' +
      'lock lets in many readers or one writer. You have just built one.',
  ),
};

const lateGhost: Level = {
  id: 'late-ghost',
  title: msg('locks.level.lateGhost.title', 'The late ghost'),
  call: 'pthread_barrier_wait',
  program: `shared moved = 0
mutex m
barrier frame = 3

thread ghost * 2 {
  lock(m)
  moved = moved + 1
  unlock(m)
}

thread display {
  await(moved > 0)
  assert(moved == 2)
}`,
  offers: ['arrive(frame)'],
  par: { steps: 5, edits: 2 },
  before: msg(
    'locks.level.lateGhost.before',
    'Each ghost moves on its own thread. The display draws a frame when it sees movement. ' +
      'Make it draw before both ghosts have moved.',
  ),
  breakHint: msg('locks.level.lateGhost.breakHint', 'Move one ghost, and then the display.'),
  fixHint: msg(
    'locks.level.lateGhost.fixHint',
    'The barrier opens when all three threads have arrived. A ghost must not wait there ' +
      'with the mutex.',
  ),
  after: msg(
    'locks.level.lateGhost.after',
    'A barrier holds each thread until all have arrived, so it keeps the phases of a frame ' +
      'apart. To wait for threads that end, use pthread_join.',
  ),
};

export const COUNTING: Level[] = [fullQueue, readersWriters, lateGhost];
