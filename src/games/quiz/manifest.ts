import type { Card } from '../../ui/manifest.ts';

export const card: Card = {
  id: 'quiz',
  title: 'Quiz',
  blurb: 'Roll the die, answer the question and race to square 20.',
  colour: 'purple',
  picture: {
    rows: [
      '  ??????    ',
      ' ????????   ',
      ' ??    ??   ',
      '      ???   ',
      '    ????    ',
      '   ???      ',
      '   ??       ',
      '       #####',
      '   ??  #o#o#',
      '   ??  #####',
      '       #o#o#',
      '       #####',
    ],
    legend: { '?': 'purple', '#': 'gold', o: 'black' },
  },
};
