// The last levels have no locks, only flags and the order in which they are written.
import { msg } from '../../../engine/authoring.ts';
import type { Level } from './level.ts';

const mergedSignals: Level = {
  id: 'merged-signals',
  title: msg('locks.level.mergedSignals.title', 'Two signals become one'),
  call: 'sigwait',
  program: `shared x = 0
shared y = 0
shared dirty = 0
shared shown = 0

thread appman {
  x = 1
  dirty = 1
}

thread ghost {
  y = 1
  dirty = 1
}

thread display {
  while (shown < 2) {
    await(dirty == 1)
    shown = x + y
    dirty = 0
  }
}`,
  offers: [],
  par: { steps: 11, edits: 1 },
  before: msg(
    'locks.level.mergedSignals.before',
    'App-Man and a ghost each move, and raise a flag to ask for a redraw. The display draws, ' +
      'and lowers the flag. Make it miss a move for ever.',
  ),
  breakHint: msg(
    'locks.level.mergedSignals.breakHint',
    'Raise the flag a second time after the display has read the positions, but before it ' +
      'lowers the flag.',
  ),
  fixHint: msg(
    'locks.level.mergedSignals.fixHint',
    'Lower the flag before looking at the positions.',
  ),
  after: msg(
    'locks.level.mergedSignals.after',
    'A flag cannot count, and nor can a pending Unix signal: two of them merge into one. ' +
      'Clear the flag first and do the work afterwards. Then a late request causes another ' +
      'round.',
  ),
};

const peterson: Level = {
  id: 'peterson',
  title: msg('locks.level.peterson.title', "Peterson's lock"),
  call: 'pthread_spin_lock',
  program: `shared a = 0
shared b = 0
shared turn = 0
shared busy = 0

thread ana {
  turn = 1
  a = 1
  await(!b || turn == 0)
  assert(busy == 0)
  busy = 1
  busy = 0
  a = 0
}

thread ben {
  turn = 0
  b = 1
  await(!a || turn == 1)
  assert(busy == 0)
  busy = 1
  busy = 0
  b = 0
}`,
  offers: [],
  par: { steps: 9, edits: 2 },
  before: msg(
    'locks.level.peterson.before',
    'This lock is made of plain variables. Each thread offers the other the turn, raises ' +
      'its own flag, and waits. Get both inside at once.',
  ),
  breakHint: msg(
    'locks.level.peterson.breakHint',
    'Stop one thread just after it gives away the turn. Its flag is still down.',
  ),
  fixHint: msg(
    'locks.level.peterson.fixHint',
    'Each must raise its flag before it gives away the turn.',
  ),
  after: msg(
    'locks.level.peterson.after',
    "Peterson's lock works only with its writes in that order. Real compilers and " +
      'processors reorder plain writes, just as these were. So use the locks of your library, ' +
      'or atomics.',
  ),
};

export const FLAGS: Level[] = [mergedSignals, peterson];
