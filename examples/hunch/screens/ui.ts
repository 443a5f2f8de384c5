import { clamp } from '../../engine/numbers.ts';
import { steering } from '../../ui/commands.ts';
import type { GameUi, Presenter, Session, StatusItem, Summary } from '../../ui/presenter.ts';
import { blip, DEFEAT, VICTORY } from '../../ui/sound/tune.ts';
import { type Hunch, hunch, type View } from './game.ts';

/** All that a painter needs. */
export interface Scene extends View {
  cursor: number;
}

const STEPS = { left: -1, right: 1, up: 10, down: -10 };

/** What a pointer can point at is a number. */
function present(session: Session<Hunch>): Presenter<Hunch, Scene, number> {
  let wanted = 1;
  // Follows from the view, so it is right even after a replay has jumped in time.
  const cursor = (): number => clamp(wanted, session.view().low, session.view().high);
  const guess = (): void => session.act({ type: 'guess', number: cursor() });
  const status = (): StatusItem[] => {
    const { guesses, tries } = session.view();
    return [{ label: 'Tries', value: `${guesses.length}/${tries}` }];
  };
  return {
    scene: () => ({ ...session.view(), cursor: cursor() }),
    status,
    message: () => ({ text: `It is from ${session.view().low} to ${session.view().high}.` }),
    commands: () => [
      ...steering('Choose', (direction) => {
        wanted = cursor() + STEPS[direction];
      }),
      { id: 'guess', label: 'Guess', keys: ['enter', 'space'], run: guess, prominent: true },
    ],
    point({ phase, target }): void {
      if (phase === 'press' && target !== undefined) wanted = target;
    },
    summary(): Summary {
      const won = session.view().status === 'won';
      return { won, headline: won ? 'Found it!' : 'Out of tries', facts: status() };
    },
  };
}

export const ui: GameUi<Hunch, Scene, number> = {
  game: hunch,
  present,
  instructions: [
    { heading: 'The aim', paragraphs: ['Find the secret number. Each miss narrows the range.'] },
  ],
  about: ['Hunch shows how a game is added to Tickcade.'],
  effects: { miss: blip('triangle', 'E4 C4'), won: VICTORY, lost: DEFEAT },
};
