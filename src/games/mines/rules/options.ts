// The options of Mines: the board, the rules, and what is shown.
// The shell makes flags, links and forms from them.
import type { Choice, Field, Options, OptionsSchema } from '../../../engine/options.ts';
import { boardIn, readContents } from '../formats/read.ts';
import { MAX_FILE_BYTES, MAX_SIDE, MIN_SIDE } from './limits.ts';
import { MASKS, maskName, maskPicture } from './mask.ts';

const MASK_HELP: Readonly<Record<string, string>> = {
  square: 'The eight cells that touch it',
  hex: 'Six neighbours, drawn as a honeycomb',
  cross: 'Up, down, left and right',
  diamond: 'Everything within two straight steps',
  knight: "A chess knight's eight moves",
  ring: 'The sixteen cells two away, and none closer',
  wide: 'All 24 cells within two',
  hash: 'Sixteen cells in the shape of #',
  offset: 'A 4×4 block with the cell off centre',
  corner: 'A 3×3 block that reaches only up and right',
};

function titled(value: string, help: string): Choice {
  return { value, label: value[0].toUpperCase() + value.slice(1), help };
}

function preset(value: string, width: number, height: number, mines: number): Choice {
  return { ...titled(value, `${width}×${height}, ${mines} mines`), sets: { width, height, mines } };
}

function isNotRandom(options: Options): boolean {
  return options.size !== 'random';
}

function count(key: string, help: string, initial: number, min: number, max: number): Field {
  const { label } = titled(key, help);
  return { kind: 'number', key, label, help, default: initial, min, max, shown: isNotRandom };
}

type ToggleTraits = Pick<Field, 'featured' | 'display' | 'hint'> & { default?: boolean };

function toggle(key: string, label: string, help: string, more?: ToggleTraits): Field {
  return { kind: 'toggle', key, label, help, default: false, ...more };
}

const BOARD_FIELDS: Field[] = [
  {
    kind: 'choice',
    key: 'size',
    label: 'Size',
    help: 'The board and its mines',
    default: 'beginner',
    featured: true,
    choices: [
      preset('beginner', 9, 9, 10),
      preset('intermediate', 16, 16, 40),
      preset('expert', 30, 16, 99),
      titled('custom', `Any width and height up to ${MAX_SIDE}`),
      titled('random', 'The seed picks the width, height, mines and mask'),
    ],
  },
  count('width', 'Cells across', 9, MIN_SIDE, MAX_SIDE),
  count('height', 'Cells down', 9, MIN_SIDE, MAX_SIDE),
  count('mines', 'How many mines are hidden', 10, 1, MAX_SIDE * MAX_SIDE - 1),
  {
    kind: 'choice',
    key: 'mask',
    label: 'Mask',
    help: 'The cells that a clue counts: a name, or a picture such as o.o/.x./o.o',
    default: 'square',
    featured: true,
    shown: isNotRandom,
    choices: Object.keys(MASKS).map((name) => titled(name, MASK_HELP[name])),
    parseOther(text): string {
      const picture = maskPicture(text);
      return maskName(picture) ?? picture;
    },
  },
  toggle('wrap', 'Wrap around', 'Each edge joins the opposite one'),
  {
    kind: 'file',
    key: 'file',
    label: 'Board file',
    help: 'Play the mines of an MBF or text board, in place of the size and first click',
    maxBytes: MAX_FILE_BYTES,
    read: async (bytes) => boardIn(readContents(bytes)),
  },
];

const RULE_FIELDS: Field[] = [
  toggle('noGuess', 'No guessing', 'Logic alone can win from the start', { featured: true }),
  {
    kind: 'choice',
    key: 'firstClick',
    label: 'First click',
    help: 'What is kept free of mines',
    default: 'opening',
    choices: [
      titled('opening', 'The first cell and its neighbours hold no mine'),
      titled('safe', 'Only the first cell is sure to hold no mine'),
      titled('fixed', 'The middle is opened for you, so one seed is one board for everyone'),
    ],
  },
  toggle('forgiving', 'Forgiving play', 'A mine counts as a mistake, and play goes on'),
  toggle(
    'assist',
    'Advanced assist',
    'A chord opens and flags whatever the solver has proved there',
    { hint: true },
  ),
];

const DISPLAY_FIELDS: Field[] = [
  toggle('highlight', 'Highlight', 'Light up the neighbours of the cell under the pointer', {
    default: true,
    display: true,
  }),
  toggle('chinese', 'Chinese numerals', 'Write clues in Chinese numerals', { display: true }),
  toggle('odds', 'Show odds', "Write each covered cell's chance of a mine on it", {
    hint: true,
    display: true,
  }),
  {
    kind: 'choice',
    key: 'solver',
    label: 'Show solver',
    help: 'Show what the solver has proved',
    default: 'off',
    hint: true,
    display: true,
    choices: [
      titled('off', 'Think for yourself'),
      titled('verdicts', 'Mark the cells that are proved safe or mined'),
      titled('equations', 'The verdicts, and the equations near the cursor'),
    ],
  },
];

export const options: OptionsSchema = {
  modes: [titled('classic', 'Open every cell that holds no mine')],
  fields: [...BOARD_FIELDS, ...RULE_FIELDS, ...DISPLAY_FIELDS],
};
