// Bomb's card on the menu, and loaders for the rest of the game.
import { msg } from '../../engine/messages.ts';
import type { Card } from '../../ui/card.ts';
import type { Manifest } from '../../ui/manifest.ts';

const card: Card = {
  title: msg('bomb.title', 'Bomb'),
  blurb: msg('bomb.blurb', 'Defuse every module in time, alone or with friends at the manual.'),
  colour: 'red',
  awards: {
    gold: msg('bomb.award.gold', 'Gold'),
    silver: msg('bomb.award.silver', 'Silver'),
    bronze: msg('bomb.award.bronze', 'Bronze'),
  },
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

export const manifest: Manifest = {
  id: 'bomb',
  card,
  examples: {
    'bomb --mode training': 'Learn the modules with no clock',
    'bomb --mode challenge': 'Play for a medal',
  },
  rules: async () => (await import('./rules/game.ts')).bomb,
  presenter: async () => (await import('./presenter/index.ts')).ui,
  terminal: async () => (await import('./terminal/painter.ts')).createPainter,
  web: async () => (await import('./web/board.tsx')).Board,
  commands: async () => (await import('./cli/commands.ts')).addCommands,
};
