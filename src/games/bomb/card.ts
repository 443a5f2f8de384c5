import type { Card } from '../../ui/card.ts';

export const card: Card = {
  id: 'bomb',
  title: 'Bomb',
  blurb: 'Send your crew to defuse every module before the clock runs out.',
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
