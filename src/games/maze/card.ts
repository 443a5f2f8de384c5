import type { Card } from '../../ui/card.ts';

export const card: Card = {
  id: 'maze',
  title: 'Maze',
  blurb: 'Watch a search feel its way, step it back, or race the clock in fog.',
  colour: 'cyan',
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
