// App-Man as the arcade knows it: its card in the menu, its examples in `--help`, and loaders for
// the rest.
import { msg } from '../../engine/messages.ts';
import type { Card } from '../../ui/card.ts';
import type { Manifest } from '../../ui/manifest.ts';

const card: Card = {
  title: msg('appman.title', 'App-Man'),
  blurb: msg('appman.blurb', 'Collect every coin before four ghosts, or your friends, corner you.'),
  colour: 'orange',
  isBestByScore: true,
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
    legend: { '#': 'gold', O: 'black', o: 'gold', M: 'red', '"': 'white' },
  },
};

export const manifest: Manifest = {
  id: 'appman',
  card,
  examples: {
    'appman --layout endless --practice': 'A new maze, with rewinding',
    'appman --mode classic': 'One life, and no pellets',
  },
  rules: async () => (await import('./rules/game.ts')).appman,
  presenter: async () => (await import('./presenter/index.ts')).ui,
  terminal: async () => (await import('./terminal/painter.ts')).createPainter,
  web: async () => (await import('./web/board.tsx')).Board,
  training: async () => (await import('./training/index.ts')).training,
};
