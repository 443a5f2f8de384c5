// The manifest of Hunch. Each part is loaded only where it is needed.
/** @import { Manifest } from 'tickcade/ui' */
/** @import { Hunch, Scene } from './types.js' */

/** @type {Manifest<Hunch, Scene, number>} */
const manifest = {
  id: 'hunch',
  card: {
    title: 'Hunch',
    blurb: 'Corner a secret number before your tries run out.',
    colour: 'cyan',
    picture: {
      rows: [
        '   ######   ',
        '  #      #  ',
        ' #  ####  # ',
        '#  #    #  #',
        '# #      # #',
        '# #  oo  # #',
        '# #  oo  # #',
        '# #      # #',
        '#  #    #  #',
        ' #  ####  # ',
        '  #      #  ',
        '   ######   ',
      ],
      legend: { '#': 'cyan', o: 'gold' },
    },
  },
  rules: async () => (await import('./rules.js')).default,
  presenter: async () => (await import('./presenter.js')).ui,
  terminal: async () => (await import('./terminal.js')).createPainter,
  web: async () => (await import('./web.js')).Board,
};

export default manifest;
