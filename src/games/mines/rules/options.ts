// The options of Mines: the board, the rules, and what is shown.
// The shell makes flags, links and forms from them.
import { msg, type Text } from '../../../engine/messages.ts';
import type { Choice, Field, Options, OptionsSchema } from '../../../engine/options.ts';
import { boardIn, readContents } from '../formats/read.ts';
import { DEDUCTION_NAMES, type Deduction } from '../hints/deductions.ts';
import { MAX_FILE_BYTES, MAX_SIDE, MIN_SIDE, PENALTY_SECONDS } from './limits.ts';
import { maskName, maskPicture } from './mask.ts';

function choice(value: string, label: Text, help: Text): Choice {
  return { value, label, help };
}

const MASK_CHOICES = [
  choice(
    'square',
    msg('mines.mask.square', 'Square'),
    msg('mines.mask.squareHelp', 'The eight cells that touch it'),
  ),
  choice(
    'hex',
    msg('mines.mask.hex', 'Hex'),
    msg('mines.mask.hexHelp', 'Six neighbours, drawn as a honeycomb'),
  ),
  choice(
    'cross',
    msg('mines.mask.cross', 'Cross'),
    msg('mines.mask.crossHelp', 'Up, down, left and right'),
  ),
  choice(
    'diamond',
    msg('mines.mask.diamond', 'Diamond'),
    msg('mines.mask.diamondHelp', 'Everything within two straight steps'),
  ),
  choice(
    'knight',
    msg('mines.mask.knight', 'Knight'),
    msg('mines.mask.knightHelp', "A chess knight's eight moves"),
  ),
  choice(
    'ring',
    msg('mines.mask.ring', 'Ring'),
    msg('mines.mask.ringHelp', 'The sixteen cells two away, and none closer'),
  ),
  choice(
    'wide',
    msg('mines.mask.wide', 'Wide'),
    msg('mines.mask.wideHelp', 'All 24 cells within two'),
  ),
  choice(
    'hash',
    msg('mines.mask.hash', 'Hash'),
    msg('mines.mask.hashHelp', 'Sixteen cells in the shape of #'),
  ),
  choice(
    'offset',
    msg('mines.mask.offset', 'Offset'),
    msg('mines.mask.offsetHelp', 'A 4×4 block with the cell off centre'),
  ),
  choice(
    'corner',
    msg('mines.mask.corner', 'Corner'),
    msg('mines.mask.cornerHelp', 'A 3×3 block that reaches only up and right'),
  ),
];

function preset(value: string, label: Text, width: number, height: number, mines: number): Choice {
  const sets = { width, height, mines };
  const help = msg(
    'mines.size.presetHelp',
    '{width}×{height}, {mines, plural, one {# mine} other {# mines}}',
    sets,
  );
  return { value, label, help, sets };
}

function isNotRandom(options: Options): boolean {
  return options.size !== 'random';
}

const SIDE = {
  kind: 'number',
  default: 9,
  min: MIN_SIDE,
  max: MAX_SIDE,
  shown: isNotRandom,
} as const;

type ToggleTraits = Pick<Field, 'featured' | 'display' | 'hint'> & { default?: boolean };

function toggle(key: string, label: Text, help: Text, more?: ToggleTraits): Field {
  return { kind: 'toggle', key, label, help, default: false, ...more };
}

const BOARD_FIELDS: Field[] = [
  {
    kind: 'choice',
    key: 'size',
    label: msg('mines.option.size', 'Size'),
    help: msg('mines.option.sizeHelp', 'The board and its mines'),
    default: 'beginner',
    featured: true,
    choices: [
      preset('beginner', msg('mines.size.beginner', 'Beginner'), 9, 9, 10),
      preset('intermediate', msg('mines.size.intermediate', 'Intermediate'), 16, 16, 40),
      preset('expert', msg('mines.size.expert', 'Expert'), 30, 16, 99),
      choice(
        'custom',
        msg('mines.size.custom', 'Custom'),
        msg('mines.size.customHelp', 'Any width and height up to {most}', { most: MAX_SIDE }),
      ),
      choice(
        'random',
        msg('mines.size.random', 'Random'),
        msg('mines.size.randomHelp', 'The seed picks the width, height, mines and mask'),
      ),
    ],
  },
  {
    ...SIDE,
    key: 'width',
    label: msg('mines.option.width', 'Width'),
    help: msg('mines.option.widthHelp', 'Cells across'),
  },
  {
    ...SIDE,
    key: 'height',
    label: msg('mines.option.height', 'Height'),
    help: msg('mines.option.heightHelp', 'Cells down'),
  },
  {
    kind: 'number',
    key: 'mines',
    label: msg('mines.option.mines', 'Mines'),
    help: msg('mines.option.minesHelp', 'How many mines are hidden'),
    default: 10,
    min: 1,
    max: MAX_SIDE * MAX_SIDE - 1,
    shown: isNotRandom,
  },
  {
    kind: 'choice',
    key: 'mask',
    label: msg('mines.option.mask', 'Mask'),
    help: msg(
      'mines.option.maskHelp',
      'The cells that a clue counts: a name, or a picture such as o.o/.x./o.o',
    ),
    default: 'square',
    featured: true,
    shown: isNotRandom,
    choices: MASK_CHOICES,
    parseOther(text): string {
      const picture = maskPicture(text);
      return maskName(picture) ?? picture;
    },
  },
  toggle(
    'wrap',
    msg('mines.option.wrap', 'Wrap around'),
    msg('mines.option.wrapHelp', 'Each edge joins the opposite one'),
  ),
  {
    kind: 'file',
    key: 'file',
    label: msg('mines.option.file', 'Board file'),
    help: msg(
      'mines.option.fileHelp',
      'Play the mines of an MBF or text board, in place of the size and first click',
    ),
    maxBytes: MAX_FILE_BYTES,
    read: async (bytes) => boardIn(readContents(bytes)),
  },
];

function grade(value: Deduction, help: Text): Choice {
  return { value, label: DEDUCTION_NAMES[value], help, sets: { noGuess: true } };
}

const GRADE_CHOICES: Choice[] = [
  {
    value: 'any',
    label: msg('mines.grade.any', 'Any'),
    help: msg('mines.grade.anyHelp', 'Whatever the board happens to need'),
    // As a preset that always holds, it takes over when No guessing is switched off.
    sets: {},
  },
  grade('single', msg('mines.grade.singleHelp', 'One clue at a time is always enough')),
  grade('pair', msg('mines.grade.pairHelp', 'You will have to compare two clues')),
  grade('group', msg('mines.grade.groupHelp', 'You will have to combine three clues or more')),
  grade('count', msg('mines.grade.countHelp', 'You will have to count the mines that are left')),
];

const RULE_FIELDS: Field[] = [
  toggle(
    'noGuess',
    msg('mines.option.noGuess', 'No guessing'),
    msg('mines.option.noGuessHelp', 'Logic alone can win from the start'),
    { featured: true },
  ),
  {
    kind: 'choice',
    key: 'grade',
    label: msg('mines.option.grade', 'Grade'),
    help: msg('mines.option.gradeHelp', 'The hardest deduction that a no-guess board needs'),
    default: 'any',
    featured: true,
    shown: ({ mode, noGuess }) => mode === 'race' || noGuess === true,
    choices: GRADE_CHOICES,
  },
  {
    kind: 'choice',
    key: 'firstClick',
    label: msg('mines.option.firstClick', 'First click'),
    help: msg('mines.option.firstClickHelp', 'What is kept free of mines'),
    default: 'opening',
    shown: (options) => options.grade === 'any',
    choices: [
      choice(
        'opening',
        msg('mines.firstClick.opening', 'Opening'),
        msg('mines.firstClick.openingHelp', 'The first cell and its neighbours hold no mine'),
      ),
      choice(
        'safe',
        msg('mines.firstClick.safe', 'Safe'),
        msg('mines.firstClick.safeHelp', 'Only the first cell is sure to hold no mine'),
      ),
      choice(
        'fixed',
        msg('mines.firstClick.fixed', 'Fixed'),
        msg(
          'mines.firstClick.fixedHelp',
          'The middle is opened for you, so a seed gives everyone the same board',
        ),
      ),
    ],
  },
  toggle(
    'forgiving',
    msg('mines.option.forgiving', 'Forgiving play'),
    msg('mines.option.forgivingHelp', 'A mine counts as a mistake, and play goes on'),
  ),
  toggle(
    'assist',
    msg('mines.option.assist', 'Advanced assist'),
    msg('mines.option.assistHelp', 'A chord opens and flags whatever the solver has proved there'),
    { hint: true },
  ),
];

const DISPLAY_FIELDS: Field[] = [
  toggle(
    'highlight',
    msg('mines.option.highlight', 'Highlight'),
    msg('mines.option.highlightHelp', 'Light up the neighbours of the cell under the pointer'),
    { default: true, display: true },
  ),
  toggle(
    'chinese',
    msg('mines.option.chinese', 'Chinese numerals'),
    msg('mines.option.chineseHelp', 'Write clues in Chinese numerals'),
    { display: true },
  ),
  toggle(
    'odds',
    msg('mines.option.odds', 'Show odds'),
    msg('mines.option.oddsHelp', "Write each covered cell's chance of a mine on it"),
    { hint: true, display: true },
  ),
  {
    kind: 'choice',
    key: 'solver',
    label: msg('mines.option.solver', 'Show solver'),
    help: msg('mines.option.solverHelp', 'Show what the solver has proved'),
    default: 'off',
    hint: true,
    display: true,
    choices: [
      choice(
        'off',
        msg('mines.solver.off', 'Off'),
        msg('mines.solver.offHelp', 'Think for yourself'),
      ),
      choice(
        'verdicts',
        msg('mines.solver.verdicts', 'Verdicts'),
        msg('mines.solver.verdictsHelp', 'Mark the cells that are proved safe or mined'),
      ),
      choice(
        'equations',
        msg('mines.solver.equations', 'Equations'),
        msg('mines.solver.equationsHelp', 'The verdicts, and the equations near the cursor'),
      ),
    ],
  },
];

const ON_MINE: Field = {
  kind: 'choice',
  key: 'onMine',
  label: msg('mines.option.onMine', 'On a mine'),
  help: msg('mines.option.onMineHelp', 'What a mine costs in a race'),
  default: 'penalty',
  featured: true,
  modes: ['race'],
  choices: [
    choice(
      'penalty',
      msg('mines.onMine.penalty', 'Penalty'),
      msg('mines.onMine.penaltyHelp', 'Each mine adds {seconds} seconds to your time', {
        seconds: PENALTY_SECONDS,
      }),
    ),
    choice(
      'out',
      msg('mines.onMine.out', 'Out'),
      msg('mines.onMine.outHelp', 'A mine ends your run'),
    ),
  ],
};

/** A race deals its own board, and gives no help. */
const CLASSIC_ONLY = ['file', 'noGuess', 'firstClick', 'forgiving', 'assist', 'odds', 'solver'];

export const options: OptionsSchema = {
  modes: [
    choice(
      'classic',
      msg('mines.mode.classic', 'Classic'),
      msg('mines.mode.classicHelp', 'Open every cell that holds no mine'),
    ),
    choice(
      'race',
      msg('mines.mode.race', 'Race'),
      msg('mines.mode.raceHelp', 'Everyone clears their own copy of one no-guess board'),
    ),
  ],
  fields: [...BOARD_FIELDS, ...RULE_FIELDS, ON_MINE, ...DISPLAY_FIELDS].map((field) =>
    CLASSIC_ONLY.includes(field.key) ? { ...field, modes: ['classic'] } : field,
  ),
};
