import type { GameUi } from '../../ui/presenter.ts';
import { blip, DEFEAT, VICTORY } from '../../ui/sound/tune.ts';
import { maze } from './game.ts';
import { present } from './presenter.ts';
import type { Scene, Target } from './scene.ts';
import type { MazeTypes } from './types.ts';

export const ui: GameUi<MazeTypes, Scene, Target> = {
  game: maze,
  present,
  daily: { mode: 'race', fog: true },
  instructions: [
    {
      heading: 'Explore',
      paragraphs: [
        'Choose a cell for the start, S, and another for the goal, G, then Search. Pause whenever you like and step both ways. Back returns to the ends.',
        'The backtracker pushes each new cell on a stack, and pops a cell when it has no new way on. The bright line is the stack; dots are abandoned cells.',
        'Add loops in the options, and the first path found may be a long way round: the result then shows the shortest as well. Add blocked cells, and there may be no path at all.',
      ],
    },
    {
      heading: 'Race',
      paragraphs: [
        'Walk from the top left corner to G before time runs out. The shortest way scores 100, and twice as many moves score 50.',
        'Dash follows a corridor to its next fork, and so does a click or tap in the direction you want. In fog you see only along straight corridors.',
      ],
    },
  ],
  about: [
    "Mazes come from Wilson's algorithm, which makes every maze of a given size equally likely. One seed always gives the same maze and the same suggested ends.",
  ],
  shortcuts: [
    {
      label: 'Race in fog',
      help: 'See only the corridors that you have looked down',
      options: { mode: 'race', fog: true },
    },
  ],
  effects: {
    place: blip('triangle', 'E5 B5'),
    remove: blip('triangle', 'B4 E4'),
    move: blip('sine', 'E4:0.4', 0.25),
    finished: VICTORY,
    resigned: DEFEAT,
    'out-of-time': DEFEAT,
  },
};
