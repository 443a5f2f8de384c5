// Mines as a host sees it: the menu's card, and a loader for each part.
// Nothing else of the game is loaded until it is needed.
import { msg } from '../../engine/messages.ts';
import type { Manifest } from '../../ui/manifest.ts';

export const manifest: Manifest = {
  id: 'mines',
  card: {
    title: msg('mines.title', 'Mines'),
    blurb: msg('mines.blurb', 'Clear the minefield by logic, on any neighbourhood you can draw.'),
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
  },
  examples: {
    'mines --size expert --no-guess': 'A large board that logic can clear',
    'mines --mask knight': "Clues count a knight's moves",
  },
  rules: async () => (await import('./rules/game.ts')).mines,
  presenter: async () => (await import('./presenter/index.ts')).ui,
  terminal: async () => (await import('./terminal/painter.ts')).createPainter,
  web: async () => (await import('./web/board.tsx')).Board,
  statistics: async () => (await import('./statistics/page.ts')).statisticsPage,
  training: async () => (await import('./training/index.ts')).training,
  commands: async () => (await import('./cli/commands.ts')).addCommands,
};
