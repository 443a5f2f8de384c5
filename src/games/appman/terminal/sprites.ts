import type { Direction } from '../../../engine/geometry.ts';

/** Pixels: `#` is the body, `o` is white and `*` is black. */
export type Sprite = readonly string[];

export interface SpriteSet {
  /** Two poses. */
  player: Sprite[];
  caught: Sprite;
  /** A ghost is its own head, then the eyes for its heading, then one of two bottoms. */
  heads: Sprite[];
  eyes: Record<Direction, Sprite>;
  bottoms: Sprite[];
  /** In place of the eyes. */
  afraid: Sprite;
  eaten: Sprite;
}

const SMALL_EYES = ['#o#o#'];

export const SMALL_SPRITES: SpriteSet = {
  player: [
    [' ### ', '#*#*#', '#####', '#***#', ' ### '],
    [' ### ', '#*#*#', '#####', '##*##', ' ### '],
  ],
  caught: [' ### ', '#*#*#', '##*##', '#*#*#', ' ### '],
  heads: [
    ['#   #', '#####'],
    [' # # ', '#####'],
    ['# # #', '#####'],
    ['  #  ', ' ### '],
  ],
  eyes: { up: SMALL_EYES, left: SMALL_EYES, down: SMALL_EYES, right: SMALL_EYES },
  afraid: ['*#*#*'],
  eaten: ['     ', '## ##', '#o #o', '     ', '     '],
  bottoms: [
    ['#####', ' ##  '],
    ['#####', '  ## '],
  ],
};

export const LARGE_SPRITES: SpriteSet = {
  player: [
    [' ##### ', '#######', '##*#*##', '#######', '#*###*#', '##***##', ' ##### '],
    [' ##### ', '#######', '##*#*##', '#######', '##***##', '##***##', ' ##### '],
  ],
  caught: [' ##### ', '#######', '#**#**#', '#######', '##***##', '#*###*#', ' ##### '],
  heads: [
    ['#     #', '## # ##', '#######'],
    [' #   # ', '  ###  ', ' ##### '],
    ['# # # #', '#######', '#######'],
    ['   #   ', '  ###  ', ' ##### '],
  ],
  eyes: {
    up: ['#*o*o*#', '#*****#'],
    left: ['#o*o**#', '#*****#'],
    down: ['#*****#', '#*o*o*#'],
    right: ['#**o*o#', '#*****#'],
  },
  afraid: ['##*#*##', '#*#*#*#'],
  eaten: ['       ', '       ', '### ###', '#o# #o#', '### ###', '       ', '       '],
  bottoms: [
    ['#######', ' ####  '],
    ['#######', '  #### '],
  ],
};
