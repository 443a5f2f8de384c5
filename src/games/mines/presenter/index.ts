// Mines as the shell sees it: its presenter, instructions, shortcuts and sounds.
// The preview beside the options shows the chosen mask.
import { plural, type Section } from '../../../engine/text.ts';
import type { GameUi } from '../../../ui/presenter.ts';
import { blip, EXPLOSION, VICTORY } from '../../../ui/sound/tune.ts';
import { maskDiagram, maskPicture, offsetsOf } from '../rules/mask.ts';
import type { MinesOptions, MinesTypes } from '../rules/types.ts';
import { MinesPresenter } from './presenter.ts';
import type { Scene, Target } from './scene.ts';

const instructions: Section[] = [
  {
    heading: 'Goal',
    paragraphs: [
      'Open every cell that holds no mine. An opened cell shows how many of its neighbours are mined, and a zero opens its neighbours for you. The first cell is always safe.',
    ],
  },
  {
    heading: 'Mouse and touch',
    paragraphs: [
      'Left opens and right flags. On a touch screen, tap to open, and hold or use Flag mode to flag.',
      'To chord, click an opened clue, or press Space on it, or use the middle button, or left and right together. If the clue has all its flags, the rest of its neighbours open. If it needs every covered neighbour, they are all flagged.',
    ],
  },
  {
    heading: 'Masks',
    paragraphs: [
      'The mask says which cells are neighbours: a clue at x counts the mines under each o. Point at a cell to light its neighbours up. With a lopsided mask, a cell that you count may not count you.',
      '  square    hex      knight',
      '  o o o     o o     . o . o .',
      '  o x o    o x o    o . . . o',
      '  o o o     o o     . . x . .',
      '                    o . . . o',
      '                    . o . o .',
    ],
  },
  {
    heading: 'Learning',
    paragraphs: [
      'Hint marks the clues of the simplest deduction, with + on safe cells, ! on mines and ? on the best guess. Ask again for the next step. Odds writes the chance of a mine on covered cells: 21%, or .2 where tiles are narrow. A game with either sets no record.',
      'After a game, Review tells which clicks were proved, which were forced guesses, and which were needless ones. 3BV is the fewest clicks that clear the board, and efficiency is the 3BV that you solved over your clicks.',
    ],
  },
  {
    heading: 'The solver',
    paragraphs: [
      'Each clue is an equation in which a covered cell is 0 or 1, and the number of mines is one more. The solver combines them until cells are forced. Solver shows its verdicts, + for safe and ! for a mine; press it again for the equations near the cursor.',
      'With advanced assist, a chord ignores your flags, and opens or flags what the solver has proved around a clue or on a covered cell. It never guesses.',
    ],
  },
];

function preview(options: MinesOptions): string[] {
  if (options.size === 'random') {
    return ['A surprise board,', '10 to 19 cells a side,', 'with any mask.'];
  }
  const picture = maskPicture(options.mask);
  const density = Math.round((100 * options.mines) / (options.width * options.height));
  return [
    ...maskDiagram(picture),
    '',
    `x counts ${plural(offsetsOf(picture).length, 'neighbour')}`,
    `${density}% of cells mined`,
  ];
}

export const ui: GameUi<MinesTypes, Scene, Target> = {
  daily: { size: 'intermediate', firstClick: 'fixed' },
  present: (session) => new MinesPresenter(session),
  instructions,
  about: [
    'Minesweeper in which you choose what "neighbour" means: ten masks come with it, and you can draw your own.',
    'It succeeds CMineSweeper, a console game in C by CYX and LY, from which come the masks, the two-way chord and the idea of solving by elimination.',
  ],
  shortcuts: [
    { label: 'Random game', help: 'A surprise size and mask', options: { size: 'random' } },
    { label: 'Draw a mask', help: 'Choose what a clue counts', options: {}, command: 'draw-mask' },
    {
      label: 'Analyse a position',
      help: 'Paste one to see its odds',
      options: {},
      command: 'analyse',
    },
  ],
  preview,
  effects: {
    open: blip('triangle', 'A5'),
    cascade: blip('triangle', 'D5 F#5 A5 D6'),
    flag: blip('square', 'E5 B5', 0.3),
    unflag: blip('square', 'B5 E5', 0.3),
    explode: EXPLOSION,
    won: VICTORY,
  },
};
