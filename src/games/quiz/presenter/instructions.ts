import { msg } from '../../../engine/messages.ts';
import type { Section } from '../../../engine/text.ts';

export const instructions: Section[] = [
  {
    heading: msg('quiz.help.race', 'The race'),
    paragraphs: [
      msg(
        'quiz.help.raceHelp',
        'Two players take turns, and the first to reach square 20 wins. Each turn starts with a ' +
          'roll of the die. If the roll alone reaches 20, you win at once. Otherwise you get a ' +
          'question:',
      ),
      msg('quiz.help.ifRight', '  Right              the roll + 2'),
      msg('quiz.help.ifWrong', '  Wrong or too late  the roll - 1'),
    ],
  },
  {
    heading: msg('quiz.help.answering', 'Answering'),
    paragraphs: [
      msg(
        'quiz.help.answeringHelp',
        'Press the letter or the number of a choice, click it, or pick it with the arrows and ' +
          'Enter. The board marks where a right and a wrong answer would take you.',
      ),
      msg(
        'quiz.help.kindsHelp',
        'Your own banks can also ask you to mark all that apply, to order or match items, or to ' +
          'type. Pick or type, take a step back with Backspace, and send the answer with Enter.',
      ),
      msg(
        'quiz.help.revealHelp',
        'The right answer then stays on screen with its explanation. Enter moves on sooner, and ' +
          'also hurries the computer when it is thinking.',
      ),
    ],
  },
  {
    heading: msg('quiz.help.party', 'Party'),
    paragraphs: [
      msg(
        'quiz.help.partyHelp',
        'Everyone gets the same roll and the same question at once, and moves by the same rule. ' +
          'Whoever is furthest after the last question wins. Speed only breaks ties.',
      ),
      msg(
        'quiz.help.chaseHelp',
        'In a chase, a wrong answer moves 1. A right one moves the roll + 2, up to 2 more for a ' +
          'streak, and up to 3 more for being behind. A team moves by the average of its players.',
      ),
      msg(
        'quiz.help.hostHelp',
        'Alone, you race simulated rivals. In a room the host moves on, pauses and skips, and ' +
          "need not play. A host who does not play gets the projector's screen.",
      ),
    ],
  },
  {
    heading: msg('quiz.help.paced', 'Self-paced'),
    paragraphs: [
      msg(
        'quiz.help.pacedHelp',
        'There is no race: open each question when you are ready, and count your right answers. ' +
          'In a room you can leave, and carry on from the same device until the closing date.',
      ),
    ],
  },
];

export const about = [
  msg(
    'quiz.about.origin',
    'Quiz is the successor of python-game-sockets, a networked board game about computing, and ' +
      'reads its question files.',
  ),
  msg(
    'quiz.about.questions',
    'The built-in questions are model-written. The Question bank option plays your own instead.',
  ),
];
