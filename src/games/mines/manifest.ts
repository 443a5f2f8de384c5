import type { Card } from '../../ui/manifest.ts';

export const card: Card = {
  id: 'mines',
  title: 'Mines',
  blurb: 'Clear the minefield by logic, on any neighbourhood you can draw.',
  colour: 'cyan',
  picture: {
    rows: [
      '     ||     ',
      ' \\   ||   / ',
      '  \\ #### /  ',
      '   ######   ',
      '  ##oo####  ',
      '--##oo####--',
      '--#######%--',
      '  ######%%  ',
      '   ####%%   ',
      '  / %%%% \\  ',
      ' /   ||   \\ ',
      '     ||     ',
    ],
    legend: {
      '#': 'cyan',
      '%': 'blue',
      o: 'white',
      '|': 'muted',
      '-': 'muted',
      '/': 'red',
      '\\': 'red',
    },
  },
};
