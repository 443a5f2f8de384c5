// The options that choose the board: its size and mask, or a file.
import { msg, type Text } from '../../../engine/messages.ts';
import type { Choice, Field, Options } from '../../../engine/options.ts';
import { boardIn, readContents } from '../formats/read.ts';
import { MAX_FILE_BYTES, MAX_SIDE, MIN_SIDE } from './limits.ts';
import { maskName, maskPicture } from './mask.ts';

const MASK_CHOICES = [
  {
    value: 'square',
    label: msg('mines.mask.square', 'Square'),
    help: msg('mines.mask.squareHelp', 'The eight cells that touch it'),
  },
  {
    value: 'hex',
    label: msg('mines.mask.hex', 'Hex'),
    help: msg('mines.mask.hexHelp', 'Six neighbours, drawn as a honeycomb'),
  },
  {
    value: 'cross',
    label: msg('mines.mask.cross', 'Cross'),
    help: msg('mines.mask.crossHelp', 'Up, down, left and right'),
  },
  {
    value: 'diamond',
    label: msg('mines.mask.diamond', 'Diamond'),
    help: msg('mines.mask.diamondHelp', 'Everything within two straight steps'),
  },
  {
    value: 'knight',
    label: msg('mines.mask.knight', 'Knight'),
    help: msg('mines.mask.knightHelp', "A chess knight's eight moves"),
  },
  {
    value: 'ring',
    label: msg('mines.mask.ring', 'Ring'),
    help: msg('mines.mask.ringHelp', 'The sixteen cells two away, and none closer'),
  },
  {
    value: 'wide',
    label: msg('mines.mask.wide', 'Wide'),
    help: msg('mines.mask.wideHelp', 'All 24 cells within two'),
  },
  {
    value: 'hash',
    label: msg('mines.mask.hash', 'Hash'),
    help: msg('mines.mask.hashHelp', 'Sixteen cells in the shape of #'),
  },
  {
    value: 'offset',
    label: msg('mines.mask.offset', 'Offset'),
    help: msg('mines.mask.offsetHelp', 'A 4×4 block with the cell off centre'),
  },
  {
    value: 'corner',
    label: msg('mines.mask.corner', 'Corner'),
    help: msg('mines.mask.cornerHelp', 'A 3×3 block that reaches only up and right'),
  },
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

export const BOARD_FIELDS: Field[] = [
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
      {
        value: 'custom',
        label: msg('mines.size.custom', 'Custom'),
        help: msg('mines.size.customHelp', 'Any width and height up to {most}', { most: MAX_SIDE }),
      },
      {
        value: 'random',
        label: msg('mines.size.random', 'Random'),
        help: msg('mines.size.randomHelp', 'The seed picks the width, height, mines and mask'),
      },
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
  {
    kind: 'toggle',
    key: 'wrap',
    label: msg('mines.option.wrap', 'Wrap around'),
    help: msg('mines.option.wrapHelp', 'Each edge joins the opposite one'),
    default: false,
  },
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
