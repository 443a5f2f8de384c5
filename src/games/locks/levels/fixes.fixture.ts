/** The fix that each level teaches, as `play` takes edits. */
export const FIXES = {
  'live-wire': [['insert', 'tedax', 'await(power == 0)', 'assert']],
  'lost-update': [
    ['insert', 'tedax', 'lock(m)', 'errors'],
    ['insert', 'tedax', 'unlock(m)'],
  ],
  'torn-position': [
    ['insert', 'display', 'lock(m)', 'local col'],
    ['insert', 'display', 'unlock(m)', 'assert'],
  ],
  'one-bench': [['swap', 'tedax', 'await', 'lock']],
  'late-answer': [['swap', 'game', 'question', 'open']],
  'opposite-orders': [['swap', 'ben', 'lock(module)', 'lock(bench)']],
  philosophers: [['swap', 'kant', 'lock(fork3)', 'lock(fork1)']],
  'kept-semaphore': [['swap', 'appman', 'up', '}']],
  'help-key': [['swap', 'help', 'await', 'up']],
  'full-queue': [
    ['insert', 'listener', 'down(room)', 'lock'],
    ['insert', 'game', 'up(room)', 'n = n + 1'],
  ],
  'readers-writers': [
    ['insert', 'writer', 'down(seats)', 'writing = 1'],
    ['insert', 'writer', 'up(seats)'],
  ],
  'late-ghost': [
    ['insert', 'ghost', 'arrive(frame)'],
    ['insert', 'display', 'arrive(frame)', 'assert'],
  ],
  'unseen-end': [['insert', 'game', 'signal(c)', 'unlock']],
  'early-signal': [
    ['swap', 'tedax', 'if', 'lock'],
    ['swap', 'tedax', 'unlock', '}'],
  ],
  'stolen-module': [['loop', 'tedax', 'if']],
  'wrong-waiter': [['insert', 'board', 'broadcast(c)', 'signal']],
  'merged-signals': [['swap', 'display', 'shown =', 'dirty = 0']],
  peterson: [
    ['swap', 'ana', 'turn', 'a = 1'],
    ['swap', 'ben', 'turn', 'b = 1'],
  ],
};
