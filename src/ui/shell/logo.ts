import type { Picture } from '../card.ts';

export const TAGLINE = 'An arcade you can play, program and rewind';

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
};

/** Half the height, drawn glyph for glyph, for terminals without blocks or colour. */
export const PLAIN_LOGO = [
  '##### # #### #  # ####  ##  ###  ####',
  '  #   # #    # #  #    #  # #  # #   ',
  '  #   # #    ##   #    #### #  # ### ',
  '  #   # #    # #  #    #  # #  # #   ',
  '  #   # #### #  # #### #  # ###  ####',
];
