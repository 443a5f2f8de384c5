// Maze as the shell sees it: a presenter for each mode, the instructions, the shortcuts on the
// title page, and a sound for each event.

import { msg } from '../../../engine/messages.ts';
import { presenterByMode } from '../../../ui/modes.ts';
import type { GameUi } from '../../../ui/presenter.ts';
import { blip, DEFEAT } from '../../../ui/sound/tune.ts';
import type { MazeModes, MazeTypes } from '../rules/types.ts';
import { ExplorePresenter } from './explore/presenter.ts';
import { fitting } from './fitting.ts';
import { instructions } from './instructions.ts';
import { RacePresenter } from './race/presenter.ts';
import type { Scene, Target } from './scene.ts';

export const ui: GameUi<MazeTypes, Scene, Target> = {
  present: presenterByMode<MazeModes, { explore: Scene; race: Scene }, Target>({
    explore: (session) => new ExplorePresenter(session),
    race: (session) => new RacePresenter(session),
  }),
  daily: { mode: 'race', fog: true },
  fitting,
  instructions,
  about: [
    msg(
      'maze.about',
      'Eight generators and nine solvers, all of which can be stepped both ways. One seed ' +
        'always gives the same maze and the same suggested ends.',
    ),
  ],
  shortcuts: [
    {
      label: msg('maze.shortcut.bot', 'Race a bot'),
      help: msg('maze.shortcut.botHelp', 'Be first at the goal'),
      options: { mode: 'race', rival: 'steady' },
    },
    {
      label: msg('maze.shortcut.fog', 'Race in fog'),
      help: msg('maze.shortcut.fogHelp', 'See only the corridors that you have looked down'),
      options: { mode: 'race', fog: true },
    },
  ],
  effects: {
    place: blip('triangle', 'E5 B5'),
    remove: blip('triangle', 'B4 E4'),
    edit: blip('sine', 'A4:0.4', 0.25),
    move: blip('sine', 'E4:0.4', 0.25),
    resigned: DEFEAT,
    'out-of-time': DEFEAT,
  },
};
