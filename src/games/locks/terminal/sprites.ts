// The stage's drawings, three rows high: in blocks, and in ASCII for a terminal without them.
import type { Sprite } from '../presenter/scene.ts';

interface Drawing {
  /** Six rows of pixels: `#` in the piece's colour, `o` white and `*` gold. */
  pixels?: string;
  /** Three rows of text. Without `pixels` it serves every terminal. */
  text: string;
}

/** Rows are separated by `,`. */
export const DRAWINGS: Record<Sprite, Drawing> = {
  tedax: {
    pixels: '  ###  , #ooo# ,  ###  ,#######,# ### #, ## ## ',
    text: ' [o] ,/|#|\\, / \\ ',
  },
  person: {
    pixels: '  ###  ,  ###  ,   #   , ##### ,  ###  ,  # #  ',
    text: '  O  , /|\\ , / \\ ',
  },
  appman: {
    pixels: ' ##### ,###o###,####   ,###    ,#######, ##### ',
    text: " .--.,( o< , '--'",
  },
  ghost: {
    pixels: '  ###  , ##### ,#o###o#,#######,#######,# # # #',
    text: ' .-. ,|o o|,|/^\\|',
  },
  bomb: {
    pixels: '    * *,   #   , ##### ,##o####,#######, ##### ',
    text: "  _.*, ( ) ,  '  ",
  },
  blast: {
    pixels: '#   #   #, # *** # ,  **o**  ,##*ooo*##,  *****  ,##  #  ##',
    text: ' \\ | / ,-- * --, / | \\ ',
  },
  powerOn: {
    pixels: '   ##,  ## , ####,  ## , ##  , #   ',
    text: '  // , <=> , //  ',
  },
  powerOff: {
    pixels: '     ,     ,     ,     ,#### ,#####',
    text: '     ,     ,[___]',
  },
  bench: {
    pixels: '         ,         ,#########,#########, #     # , #     # ',
    text: '         ,=========, |     | ',
  },
  module: {
    pixels: '     ,#####,#*#o#,#####,#o#*#,#####',
    text: '.---.,|o:o|,|___|',
  },
  fork: {
    pixels: '# # #,# # #,#####,  #  ,  #  ,  #  ',
    text: '|_|_|,  |  ,  |  ',
  },
  wall: {
    pixels: '#########,#########,#########,#########,#########,#########',
    text: '#########,#########,#########',
  },
  fruit: {
    pixels: '   * ,  *  , ### ,##o##,#####, ### ',
    text: "  /  , ( ) ,  '  ",
  },
  token: {
    pixels: '     , ### ,##*##,##*##, ### ,     ',
    text: '     , ($) ,     ',
  },
  queue: {
    pixels: '         ,#       #,#       #,#       #,#       #,#########',
    text: '         ,|       |,|_______|',
  },
  letter: {
    pixels: '*###*,#*#*#,##*##,#####,     ,     ',
    text: '     ,[\\_/],     ',
  },
  flagUp: {
    pixels: 'o####,o####,o##  ,o    ,o    ,o    ',
    text: '|##> ,|    ,|    ',
  },
  flagDown: {
    pixels: 'o    ,o    ,o    ,o#   ,o##  ,o#   ',
    text: '|    ,|    ,|__  ',
  },
  locked: {
    pixels: ' ### , # # ,#####,##o##,##o##,#####',
    text: ' .-. ,[#o#],[###]',
  },
  unlocked: {
    pixels: '    ###,    # #,#####  ,##o##  ,##o##  ,#####  ',
    text: '   .-.,[   ] ,[___] ',
  },
  screen: { text: '╔═════╗,║     ║,╚══╦══╝' },
  sign: { text: '╭─────╮,│     │,╰─────╯' },
  keyboard: { text: '╭─────╮,│▪▪▪▪▪│,╰─═══─╯' },
};
