import { msg } from '../../engine/messages.ts';
import type { Picture } from '../palette.ts';

export const TAGLINE = msg('home.tagline', 'An arcade you can play, program and rewind');

export const LOGO: Picture = {
  rows: [
    '###### ##  ##### ##  ##  @@@@@  @@@@  @@@@@  @@@@@@',
    '###### ## ###### ## ##  @@@@@@ @@@@@@ @@@@@@ @@@@@@',
    '  ##   ## ##     ####   @@     @@  @@ @@  @@ @@    ',
    '  ##   ## ##     ###    @@     @@  @@ @@  @@ @@@@@ ',
    '  ##   ## ##     ####   @@     @@@@@@ @@  @@ @@@@@ ',
    '  ##   ## ##     ## ##  @@     @@@@@@ @@  @@ @@    ',
    '  ##   ## ###### ##  ## @@@@@@ @@  @@ @@@@@@ @@@@@@',
    '  ##   ##  ##### ##  ##  @@@@@ @@  @@ @@@@@  @@@@@@',
  ],
  legend: { '#': 'gold', '@': 'cyan' },
  silhouette: true,
};

/** For terminals without block glyphs. Each mark is drawn two columns wide. */
export const PLAIN_LOGO = [
  '##### # #### #  # ####  ##  ###  ####',
  '  #   # #    # #  #    #  # #  # #   ',
  '  #   # #    ##   #    #### #  # ### ',
  '  #   # #    # #  #    #  # #  # #   ',
  '  #   # #### #  # #### #  # ###  ####',
];
