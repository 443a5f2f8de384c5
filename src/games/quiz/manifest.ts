// Quiz's card in the menu, and the loaders for the rest of the game.
import { msg } from '../../engine/messages.ts';
import type { Card } from '../../ui/card.ts';
import type { Manifest } from '../../ui/manifest.ts';

const card: Card = {
  title: msg('quiz.title', 'Quiz'),
  blurb: msg('quiz.blurb', 'Roll the die, answer the question and race to square 20.'),
  colour: 'purple',
  isBestByScore: true,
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

export const manifest: Manifest = {
  id: 'quiz',
  card,
  examples: {
    'quiz --mode party': 'Everyone answers every question',
    'quiz --mode self-paced': 'Questions at your own speed, with no race',
    'quiz --opponent human': 'Two players at one keyboard',
    'quiz --bank week3.xlsx': 'Play your own questions',
  },
  rules: async () => (await import('./rules/game.ts')).quiz,
  presenter: async () => (await import('./presenter/index.ts')).ui,
  terminal: async () => (await import('./terminal/painter.ts')).createPainter,
  web: async () => (await import('./web/board.tsx')).Board,
  editor: async () => (await import('./web/editor/index.tsx')).Editor,
  commands: async () => (await import('./cli/commands.ts')).addCommands,
};
