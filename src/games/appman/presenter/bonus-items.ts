import type { BonusKind } from './scene.ts';

/** From the least valuable up. */
export const BONUS_KINDS: readonly BonusKind[] = [
  {
    name: 'Like',
    glyph: '♥',
    colour: 'red',
    sprite: [' # # ', '#o###', '#####', ' ### ', '  #  '],
  },
  {
    name: 'Mail',
    glyph: '@',
    colour: 'green',
    sprite: ['     ', 'o###o', '#o#o#', '##o##', '#####'],
  },
  {
    name: 'Tune',
    glyph: '♪',
    colour: 'pink',
    sprite: ['  ###', '  # #', '  #  ', '###  ', 'o##  '],
  },
  {
    name: 'Disk',
    glyph: '■',
    colour: 'purple',
    sprite: ['#oo# ', '#oo##', '#####', '#ooo#', '#ooo#'],
  },
  {
    name: 'Spark',
    glyph: '%',
    colour: 'yellow',
    sprite: ['   # ', '  #  ', ' #o# ', '  #  ', ' #   '],
  },
  {
    name: 'Star',
    glyph: '★',
    colour: 'orange',
    sprite: ['  #  ', '#####', ' #o# ', ' ### ', '#   #'],
  },
  {
    name: 'Gem',
    glyph: '◆',
    colour: 'cyan',
    sprite: ['     ', ' o## ', '#####', ' ### ', '  #  '],
  },
  {
    name: 'Crown',
    glyph: '$',
    colour: 'gold',
    sprite: ['     ', '# # #', '#####', '#o#o#', '#####'],
  },
];
