// How Hunch is played on both screens: its cursor, wording, commands and sounds.
/** @import { GameUi, Presenter, Session } from 'tickcade/ui' */
/** @import { Hunch, Scene, View } from './types.js' */
import { msg } from 'tickcade';
import { blip, DEFEAT, steering, t, VICTORY } from 'tickcade/ui';

const STEPS = { left: -1, right: 1, up: 10, down: -10 };

/** @type {(view: View) => string} */
function clue({ low, high, guesses, status }) {
  const last = guesses.at(-1);
  if (last === undefined) return t('hunch.range', 'It is from {low} to {high}.', { low, high });
  if (status === 'won') return t('hunch.right', 'It is {last}!', { last });
  if (last < low) return t('hunch.higher', 'It is higher than {last}.', { last });
  return t('hunch.lower', 'It is lower than {last}.', { last });
}

/** @type {(session: Session<Hunch>) => Presenter<Hunch, Scene, number>} */
function present(session) {
  let wanted = 1;
  // It follows from the view, so it is right even after a replay has jumped in time.
  const cursor = () => {
    const { low, high, guesses, status } = session.view();
    if (status === 'won') return guesses[guesses.length - 1];
    return Math.min(Math.max(wanted, low), high);
  };
  const guess = () => session.act({ type: 'guess', number: cursor() });
  const status = () => {
    const { guesses, tries } = session.view();
    return [{ label: t('hunch.tries', 'Tries'), value: `${guesses.length}/${tries}` }];
  };
  return {
    scene: () => ({ ...session.view(), cursor: cursor() }),
    status,
    message: () => ({ text: clue(session.view()) }),
    commands: () => [
      ...steering(t('hunch.choose', 'Choose'), (direction) => {
        wanted = cursor() + STEPS[direction];
      }),
      {
        id: 'guess',
        label: t('hunch.guess', 'Guess'),
        keys: ['enter', 'space'],
        run: guess,
        prominent: true,
      },
    ],
    // What a pointer points at is a number.
    point({ button, target }) {
      if (button === 'left' && target !== undefined) wanted = target;
    },
    summary() {
      const won = session.view().status === 'won';
      const headline = won ? t('hunch.won', 'Found it!') : t('hunch.lost', 'Out of tries');
      return { won, headline, facts: status() };
    },
  };
}

/** @type {GameUi<Hunch, Scene, number>} */
export const ui = {
  present,
  instructions: [
    {
      heading: msg('hunch.aim', 'The aim'),
      paragraphs: [msg('hunch.rules', 'Find the secret number. Each miss narrows the range.')],
    },
  ],
  about: [msg('hunch.about', 'Hunch shows how a game is added to Tickcade.')],
  effects: { miss: blip('triangle', 'E4 C4'), won: VICTORY, lost: DEFEAT },
};
