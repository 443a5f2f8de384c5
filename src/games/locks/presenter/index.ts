// Locks as the shell sees it: its presenter, instructions, shortcut and sounds.
import { msg } from '../../../engine/authoring.ts';
import type { GameUi } from '../../../ui/authoring.ts';
import { ANY_LEVEL } from '../rules/options.ts';
import { practice } from '../rules/progress.ts';
import type { LocksTypes } from '../rules/types.ts';
import { LocksPresenter } from './presenter.ts';
import type { Scene, Target } from './scene.ts';
import { LEVELS_LABEL } from './screen.ts';
import { EFFECTS } from './sounds.ts';

const instructions: GameUi['instructions'] = [
  {
    heading: msg('locks.part.break', 'Break it'),
    paragraphs: [
      msg(
        'locks.help.break',
        'You are the scheduler. Choose which thread takes the next step, until an assertion ' +
          'fails or every thread is stuck. Each thread marks its next line, and says below it ' +
          'what that step will do. Stepping back costs nothing.',
      ),
      msg(
        'locks.help.steps',
        'Each read and each write of a shared variable is a step of its own. So x = x + 1 is ' +
          'two steps, and another thread can run between them.',
      ),
    ],
  },
  {
    heading: msg('locks.part.fix', 'Fix it'),
    paragraphs: [
      msg(
        'locks.help.fix',
        'Put in a statement that is on offer, swap two lines of a thread, or turn if into ' +
          'while. The checker then tries every schedule. It proves your fix, or plays a ' +
          'schedule that still breaks it. The program must still do its work.',
      ),
    ],
  },
  {
    heading: msg('locks.part.real', 'Run it for real'),
    paragraphs: [
      msg(
        'locks.help.real',
        'The broken and the fixed program run thousands of times on real threads. See how ' +
          'seldom the fault shows when nobody chooses the schedule.',
      ),
    ],
  },
  {
    heading: msg('locks.help.parHeading', 'Par'),
    paragraphs: [
      msg(
        'locks.help.par',
        'Par is the fewest steps that break a level, and the fewest edits that fix it. Reach ' +
          'both, and the level gets a star.',
      ),
    ],
  },
];

export const ui: GameUi<LocksTypes, Scene, Target> = {
  present: (session) => new LocksPresenter(session),
  instructions,
  about: [
    msg(
      'locks.about.game',
      'A course on threads, mutexes, semaphores and condition variables, with faults from ' +
        'the other games of this arcade.',
    ),
    msg(
      'locks.about.origin',
      'Playing the scheduler to break a program is an idea from The Deadlock Empire.',
    ),
  ],
  shortcuts: [
    {
      label: LEVELS_LABEL,
      help: msg('locks.shortcut.levels', 'See your progress, and choose a level'),
      options: {},
      command: 'levels',
    },
  ],
  daily: { level: ANY_LEVEL },
  practice,
  effects: EFFECTS,
};
