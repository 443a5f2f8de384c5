import { msg } from '../../../engine/messages.ts';
import type { Section } from '../../../engine/text.ts';
import { LABELS } from '../rules/labels.ts';

export const instructions: Section[] = [
  {
    heading: LABELS.explore,
    paragraphs: [
      msg(
        'maze.instructions.search',
        'Solve shows a search from the start, S, to the goal, G. Choose a cell for each first, ' +
          'or have them picked. Pause whenever you like and step both ways. Back returns to the maze.',
      ),
      msg(
        'maze.instructions.solvers',
        'Solver changes the algorithm, and Versus runs another beside it. A bright line is a ' +
          'stack or a trail, squares or plus signs are a frontier, and dots are finished cells.',
      ),
      msg(
        'maze.instructions.edit',
        'Tools let you draw walls, mud or blocks. A step into mud counts five. Only Dijkstra ' +
          'and A* consider that. Generator shows how the maze was made, and then the other ways ' +
          'to make one.',
      ),
      msg(
        'maze.instructions.files',
        'The menu saves the maze as text or a picture. To open your own, choose a maze file ' +
          'on the title page, or drop it on the game in a browser.',
      ),
    ],
  },
  {
    heading: LABELS.race,
    paragraphs: [
      msg(
        'maze.instructions.race',
        'Walk from the top left corner to G before time runs out. The shortest way scores ' +
          '100, and twice as many moves score 50. With rivals, only the first at the goal wins.',
      ),
      msg(
        'maze.instructions.dash',
        'Dash follows a corridor to its next fork, and so does a swipe, click or tap in the ' +
          'direction you want. Or drag your runner along. In fog you see only along straight corridors.',
      ),
    ],
  },
];
