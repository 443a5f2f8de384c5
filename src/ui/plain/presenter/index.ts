// The screen of a game that has only rules: it shows the view, and offers the legal actions.
import type { Game } from '../../../engine/game.ts';
import { msg } from '../../../engine/messages.ts';
import type { GameUi } from '../../presenter.ts';
import { PlainPresenter } from './presenter.ts';

const VIEW = msg('plain.help.view', 'The screen shows all that you are allowed to know.');
const CHOOSING = msg(
  'plain.help.choosing',
  'Choose an action with the arrows and play it with Enter, or click it.',
);
const TYPING = msg(
  'plain.help.typing',
  'This game does not list its actions. Type one as JSON, and play it with Enter.',
);
const HINT = msg(
  'plain.help.hint',
  'Hint shows what the best bot would do. A game with hints sets no record.',
);

export function plainUi(game: Game): GameUi {
  const heading = msg('plain.help.heading', 'Playing');
  return {
    present: (session) => new PlainPresenter(game, session),
    instructions: [{ heading, paragraphs: [VIEW, game.actions ? CHOOSING : TYPING, HINT] }],
    about: [msg('plain.about', 'This game is not part of Tickcade. It was added with --game.')],
    effects: {},
  };
}
