// The options of Mines: its modes and what is shown, with those of the board and the rules.
// The shell makes flags, links and forms from them.
import { msg } from '../../../engine/messages.ts';
import type { Field, OptionsSchema } from '../../../engine/options.ts';
import { BOARD_FIELDS } from './board-options.ts';
import { RULE_FIELDS } from './rule-options.ts';

const DISPLAY_FIELDS: Field[] = [
  {
    kind: 'toggle',
    key: 'highlight',
    label: msg('mines.option.highlight', 'Highlight'),
    help: msg(
      'mines.option.highlightHelp',
      'Light up the neighbours of the cell under the pointer',
    ),
    default: true,
    display: true,
  },
  {
    kind: 'toggle',
    key: 'chinese',
    label: msg('mines.option.chinese', 'Chinese numerals'),
    help: msg('mines.option.chineseHelp', 'Write clues in Chinese numerals'),
    default: false,
    display: true,
  },
  {
    kind: 'toggle',
    key: 'odds',
    label: msg('mines.option.odds', 'Show odds'),
    help: msg('mines.option.oddsHelp', "Write each covered cell's chance of a mine on it"),
    default: false,
    hint: true,
    display: true,
  },
  {
    kind: 'choice',
    key: 'solver',
    label: msg('mines.option.solver', 'Show solver'),
    help: msg('mines.option.solverHelp', 'Show what the solver has proved'),
    default: 'off',
    hint: true,
    display: true,
    choices: [
      {
        value: 'off',
        label: msg('mines.solver.off', 'Off'),
        help: msg('mines.solver.offHelp', 'Think for yourself'),
      },
      {
        value: 'verdicts',
        label: msg('mines.solver.verdicts', 'Verdicts'),
        help: msg('mines.solver.verdictsHelp', 'Mark the cells that are proved safe or mined'),
      },
      {
        value: 'equations',
        label: msg('mines.solver.equations', 'Equations'),
        help: msg('mines.solver.equationsHelp', 'The verdicts, and the equations near the cursor'),
      },
    ],
  },
];

/** A race deals its own board, and gives no help. */
const CLASSIC_ONLY = ['file', 'noGuess', 'firstClick', 'forgiving', 'assist', 'odds', 'solver'];

export const options: OptionsSchema = {
  modes: [
    {
      value: 'classic',
      label: msg('mines.mode.classic', 'Classic'),
      help: msg('mines.mode.classicHelp', 'Open every cell that holds no mine'),
    },
    {
      value: 'race',
      label: msg('mines.mode.race', 'Race'),
      help: msg('mines.mode.raceHelp', 'Everyone clears their own copy of one no-guess board'),
    },
  ],
  fields: [...BOARD_FIELDS, ...RULE_FIELDS, ...DISPLAY_FIELDS].map((field) =>
    CLASSIC_ONLY.includes(field.key) ? { ...field, modes: ['classic'] } : field,
  ),
};
