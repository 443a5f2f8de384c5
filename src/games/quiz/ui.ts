import type { GameUi } from '../../ui/presenter.ts';
import { blip } from '../../ui/sound/tune.ts';
import { classicQuiz as quiz } from './game.ts';
import { practice } from './practice.ts';
import { QuizPresenter } from './presenter.ts';
import { reports } from './report/index.ts';
import type { Scene, Target } from './scene.ts';
import type { Types } from './types.ts';

export const ui: GameUi<Types, Scene, Target> = {
  game: quiz,
  present: (stage) => new QuizPresenter(stage),
  practice,
  reports,
  instructions: [
    {
      heading: 'The race',
      paragraphs: [
        'Two players take turns, and the first to reach square 20 wins. Each turn starts with a ' +
          'roll of the die. If the roll alone reaches 20, you win at once. Otherwise you get a ' +
          'question:',
        '  Right              the roll + 2',
        '  Wrong or too late  the roll - 1',
      ],
    },
    {
      heading: 'Answering',
      paragraphs: [
        'Press the letter or the number of a choice, click it, or pick it with the arrows and ' +
          'Enter. The board marks where a right and a wrong answer would take you.',
        'The right answer then stays on screen with its explanation. Enter moves on sooner, and ' +
          'also hurries the computer when it is thinking.',
      ],
    },
  ],
  about: [
    'Quiz succeeds python-game-sockets, a networked board game about computing, and reads its ' +
      'question files.',
    'The built-in questions are model-written. The Question bank option plays your own instead.',
  ],
  effects: {
    turn: blip('noise', 'C6:0.5 - G5:0.5 - D6:0.5 -:1.5 A5:0.5', 0.3),
    roll: blip('triangle', 'G3 D4:2'),
    right: blip('square', 'E5 G5 C6:3', 0.35),
    wrong: blip('saw', 'E3:2 C3>A2:4', 0.35),
    hurry: blip('sine', 'A5 -:2 A5'),
  },
};
