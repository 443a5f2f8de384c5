import type { Card } from '../../ui/card.ts';

export const card: Card = {
  id: 'hunch',
  title: 'Hunch',
  blurb: 'Corner a secret number before your tries run out.',
  colour: 'cyan',
  picture: {
    rows: [
      '   ######   ',
      '  ########  ',
      '  ##    ##  ',
      '        ##  ',
      '       ###  ',
      '     ####   ',
      '     ##     ',
      '     ##     ',
      '            ',
      '            ',
      '     oo     ',
      '     oo     ',
    ],
    legend: { '#': 'cyan', o: 'gold' },
  },
};
