import { msg } from '../../../../engine/messages.ts';
import type { Choice, Field } from '../../../../engine/options.ts';

/** When a pupil gets the keys: after each answer, after their last, or when the game is over. */
export const KEY_TIMES = ['at-once', 'at-end', 'at-close'] as const;
export type KeyTime = (typeof KEY_TIMES)[number];

export const PACED_MODE: Choice = {
  value: 'self-paced',
  label: msg('quiz.mode.paced', 'Self-paced'),
  help: msg('quiz.mode.pacedHelp', 'Everyone at their own speed, in class or as homework'),
};

export const PACED_FIELDS: Field[] = [
  {
    kind: 'choice',
    key: 'reveal',
    label: msg('quiz.option.keys', 'Right answers'),
    help: msg('quiz.option.keysHelp', 'When a player sees the right answers, and their own marks'),
    choices: [
      {
        value: 'at-once',
        label: msg('quiz.keys.atOnce', 'At once'),
        help: msg('quiz.keys.atOnceHelp', 'After each question'),
      },
      {
        value: 'at-end',
        label: msg('quiz.keys.atEnd', 'At the end'),
        help: msg('quiz.keys.atEndHelp', 'When that player has answered every question'),
      },
      {
        value: 'at-close',
        label: msg('quiz.keys.atClose', 'After closing'),
        help: msg('quiz.keys.atCloseHelp', 'When the room closes, so nobody can pass them on'),
      },
    ],
    default: 'at-once',
    modes: ['self-paced'],
  },
  {
    kind: 'toggle',
    key: 'timer',
    label: msg('quiz.option.timer', 'Timer'),
    help: msg('quiz.option.timerHelp', 'Each question has a time limit, from when it is opened'),
    default: false,
    modes: ['self-paced'],
  },
];
