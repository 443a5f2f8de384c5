// Maze as the shell sees it: a presenter for each mode, the instructions, the shortcuts on the
// title page, and a sound for each event.
import { presenterByMode } from '../../../ui/modes.ts';
import type { GameUi } from '../../../ui/presenter.ts';
import { blip, DEFEAT, VICTORY } from '../../../ui/sound/tune.ts';
import type { MazeModes, MazeTypes } from '../rules/types.ts';
import { ExplorePresenter } from './explore/presenter.ts';
import { RacePresenter } from './race/presenter.ts';
import type { Scene, Target } from './scene.ts';

export const ui: GameUi<MazeTypes, Scene, Target> = {
  present: presenterByMode<MazeModes, { explore: Scene; race: Scene }, Target>({
    explore: (session) => new ExplorePresenter(session),
    race: (session) => new RacePresenter(session),
  }),
  daily: { mode: 'race', fog: true },
  instructions: [
    {
      heading: 'Explore',
      paragraphs: [
        'Choose a cell for the start, S, and another for the goal, G, or have them picked. Then Search. Pause whenever you like and step both ways. Back returns to the maze.',
        'Solver changes the algorithm, and Versus runs another beside it. A bright line is a stack or a trail, squares or plus signs are a frontier, and dots are cells that are done with.',
        'Edit changes the tool: ends, walls, mud or blocks. Mud makes a step count five, which only Dijkstra and A* heed. Generator shows how the maze was made, and then the other ways to make one.',
        'The menu saves the maze as text or a picture. To open your own, choose a maze file on the title page, or drop it on the game in a browser.',
      ],
    },
    {
      heading: 'Race',
      paragraphs: [
        'Walk from the top left corner to G before time runs out. The shortest way scores 100, and twice as many moves score 50. With rivals, only the first at the goal wins.',
        'Dash follows a corridor to its next fork, and so does a click or tap in the direction you want. In fog you see only along straight corridors.',
      ],
    },
  ],
  about: [
    'Eight generators and nine solvers, all of which can be stepped both ways. One seed always gives the same maze and the same suggested ends.',
  ],
  shortcuts: [
    {
      label: 'Race a bot',
      help: 'Be first at the goal',
      options: { mode: 'race', rival: 'steady' },
    },
    {
      label: 'Race in fog',
      help: 'See only the corridors that you have looked down',
      options: { mode: 'race', fog: true },
    },
  ],
  effects: {
    place: blip('triangle', 'E5 B5'),
    remove: blip('triangle', 'B4 E4'),
    edit: blip('sine', 'A4:0.4', 0.25),
    move: blip('sine', 'E4:0.4', 0.25),
    finished: VICTORY,
    resigned: DEFEAT,
    'out-of-time': DEFEAT,
  },
};
