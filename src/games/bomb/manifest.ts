import type { Card } from '../../ui/manifest.ts';

export const card: Card = {
  id: 'bomb',
  title: 'Bomb',
  blurb: 'Defuse every module in time, alone or with friends at the manual.',
  colour: 'red',
  picture: {
    rows: [
      '      ~~~ + ',
      '     ~   +*+',
      '    ===   + ',
      '   #####    ',
      '  #######   ',
      ' ##oo#####  ',
      ' #o#######  ',
      ' #o#######  ',
      ' #########  ',
      ' #########  ',
      '  #######   ',
      '   #####    ',
    ],
    legend: { '#': 'red', o: 'white', '=': 'muted', '~': 'muted', '+': 'orange', '*': 'gold' },
  },
};
