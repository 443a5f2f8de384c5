import type { Card } from '../../ui/manifest.ts';

export const card: Card = {
  id: 'appman',
  title: 'App-Man',
  blurb: 'Collect every coin before four ghosts, or your friends, corner you.',
  colour: 'yellow',
  picture: {
    rows: [
      '       M   M',
      '       MMMMM',
      '       M"M"M',
      '       MMMMM',
      ' ##### M M M',
      '#######     ',
      '##O#O##     ',
      '####### o  o',
      '#O###O#     ',
      '##OOO##     ',
      ' #####      ',
      ' #   #      ',
    ],
    legend: { '#': 'gold', O: 'black', o: 'yellow', M: 'red', '"': 'white' },
  },
};
