import { msg } from '../../../engine/messages.ts';
import type { Section } from '../../../engine/text.ts';

export const instructions: Section[] = [
  {
    heading: msg('mines.help.goal', 'Goal'),
    paragraphs: [
      msg(
        'mines.help.goalText',
        'Open every cell that holds no mine. An opened cell shows how many of its neighbours ' +
          'are mined, and a zero opens its neighbours for you. The first cell is always safe.',
      ),
    ],
  },
  {
    heading: msg('mines.help.mouse', 'Mouse and touch'),
    paragraphs: [
      msg(
        'mines.help.mouseText',
        'Left opens and right flags. On a touch screen, tap to open, and hold or use Flag mode ' +
          'to flag.',
      ),
      msg(
        'mines.help.zoomText',
        'In a browser, drag or scroll to move a large board, and pinch to zoom. The small map ' +
          'shows where you are, and the button beside it shows the whole board.',
      ),
      msg(
        'mines.help.chordText',
        'To chord, click an opened clue, or press Space on it, or use the middle button, or ' +
          'left and right together. If the clue has all its flags, the rest of its neighbours ' +
          'open. If it needs every covered neighbour, they are all flagged.',
      ),
    ],
  },
  {
    heading: msg('mines.help.masks', 'Masks'),
    paragraphs: [
      msg(
        'mines.help.masksText',
        'The mask says which cells are neighbours: a clue at x counts the mines under each o. ' +
          'Point at a cell to light its neighbours up. If a mask is not symmetric, A may count B ' +
          'while B does not count A.',
      ),
      msg('mines.help.maskPictures', 'From the left, these are square, hex and knight:'),
      '  o o o     o o     . o . o .',
      '  o x o    o x o    o . . . o',
      '  o o o     o o     . . x . .',
      '                    o . . . o',
      '                    . o . o .',
    ],
  },
  {
    heading: msg('mines.help.race', 'Race'),
    paragraphs: [
      msg(
        'mines.help.raceText',
        'Everyone in the room gets their own copy of one no-guess board, with no hints or odds. ' +
          'The lowest time wins. A mine adds a penalty to your time, or puts you out if the host ' +
          'chose that. Once someone has finished, the others have a limited time.',
      ),
    ],
  },
  {
    heading: msg('mines.help.learning', 'Learning'),
    paragraphs: [
      msg(
        'mines.help.hintText',
        'Hint marks the clues of the simplest deduction, with + on safe cells, ! on mines and ' +
          '? on the best guess. Ask again for the next step. Odds writes the chance of a mine on ' +
          'covered cells: 21%, or .2 where tiles are narrow. A game with either sets no record.',
      ),
      msg(
        'mines.help.reviewText',
        'After a game, Review tells which clicks were proved, which were forced guesses, and ' +
          'which were needless ones. 3BV is the fewest clicks that clear the board, and ' +
          'efficiency is the 3BV that you solved, divided by your clicks.',
      ),
    ],
  },
  {
    heading: msg('mines.help.solver', 'The solver'),
    paragraphs: [
      msg(
        'mines.help.solverText',
        'Each clue is an equation in which a covered cell is 0 or 1, and the number of mines ' +
          'is one more. The solver combines them until cells are forced. Solver shows its ' +
          'verdicts, + for safe and ! for a mine; press it again for the equations near the ' +
          'cursor.',
      ),
      msg(
        'mines.help.assistText',
        'With advanced assist, a chord ignores your flags, and opens or flags what the solver ' +
          'has proved around a clue or on a covered cell. It never guesses.',
      ),
    ],
  },
];
