// Maze as a host sees it: its card on the menu, and loaders for the rest, so that the menu costs
// none of the game's code.
import { msg } from '../../engine/messages.ts';
import type { Card } from '../../ui/card.ts';
import type { Manifest } from '../../ui/manifest.ts';

const card: Card = {
  title: msg('maze.title', 'Maze'),
  blurb: msg('maze.blurb', 'Draw a maze, watch solvers cross it, or race a rival through the fog.'),
  colour: 'blue',
  picture: {
    rows: [
      '#SS#########',
      '#SS....#   #',
      '#    #.# # #',
      '######.# # #',
      '#......# # #',
      '#.###### # #',
      '#.#......# #',
      '#.#.####.###',
      '#...#  #...#',
      '##### ####.#',
      '#        GG#',
      '#########GG#',
    ],
    legend: { '#': 'blue', '.': 'gold', S: 'green', G: 'pink' },
  },
};

export const manifest: Manifest = {
  id: 'maze',
  card,
  examples: {
    'maze --loops 50 --versus a-star': 'Two solvers side by side',
    'maze --mode race --rival steady': 'Race a bot to the goal',
  },
  rules: async () => (await import('./rules/game.ts')).maze,
  presenter: async () => (await import('./presenter/index.ts')).ui,
  terminal: async () => (await import('./terminal/painter.ts')).createPainter,
  web: async () => (await import('./web/board.tsx')).Board,
  training: async () => (await import('./training/index.ts')).training,
  commands: async () => (await import('./cli/commands.ts')).addCommands,
};
