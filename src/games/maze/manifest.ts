import type { Card } from '../../ui/manifest.ts';

export const card: Card = {
  id: 'maze',
  title: 'Maze',
  blurb: 'Draw a maze, watch solvers cross it, or race a rival through the fog.',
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
