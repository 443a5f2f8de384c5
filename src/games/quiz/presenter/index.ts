// Quiz as the shell sees it: a presenter for each mode, the instructions and the sounds.
import { presenterByMode } from '../../../ui/modes.ts';
import type { GameUi } from '../../../ui/presenter.ts';
import { reports } from '../report/index.ts';
import type { QuizModes, QuizTypes } from '../rules/modes.ts';
import { DuelPresenter } from './duel/presenter.ts';
import type { DuelScene } from './duel/scene.ts';
import { PartyPresenter } from './party/presenter.ts';
import type { PartyScene } from './party/scene.ts';
import { practice } from './practice.ts';
import type { Target } from './scene.ts';
import { EFFECTS } from './sounds.ts';

export type QuizScenes = { classic: DuelScene; party: PartyScene };

export const ui: GameUi<QuizTypes, QuizScenes[keyof QuizScenes], Target> = {
  present: presenterByMode<QuizModes, QuizScenes, Target>({
    classic: (session) => new DuelPresenter(session),
    party: (session) => new PartyPresenter(session),
  }),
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
    {
      heading: 'Party',
      paragraphs: [
        'Everyone gets the same roll and the same question at once, and moves by the same rule. ' +
          'Whoever is furthest after the last question wins. Speed only breaks ties.',
        'Alone, you race simulated rivals. In a room the host moves on, pauses and skips, and ' +
          'need not play: without a seat, their screen is the one for the projector.',
      ],
    },
  ],
  about: [
    'Quiz succeeds python-game-sockets, a networked board game about computing, and reads its ' +
      'question files.',
    'The built-in questions are model-written. The Question bank option plays your own instead.',
  ],
  effects: EFFECTS,
};
