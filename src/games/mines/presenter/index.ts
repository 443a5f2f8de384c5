// Mines as the shell sees it: its presenter, instructions, shortcuts and sounds.
// The preview beside the options shows the chosen mask.

import { msg } from '../../../engine/messages.ts';
import { t } from '../../../ui/language.ts';
import type { GameUi } from '../../../ui/presenter.ts';
import { blip, EXPLOSION, VICTORY } from '../../../ui/sound/tune.ts';
import { maskDiagram, maskPicture, offsetsOf } from '../rules/mask.ts';
import type { MinesOptions, MinesTypes } from '../rules/types.ts';
import { instructions } from './instructions.ts';
import { ANALYSE, DRAW_MASK } from './labels.ts';
import { MinesPresenter } from './presenter.ts';
import type { Scene, Target } from './scene.ts';

function preview(options: MinesOptions): string[] {
  if (options.size === 'random') {
    return t(
      'mines.preview.random',
      'A surprise board,\n10 to 19 cells a side,\nwith any mask.',
    ).split('\n');
  }
  const picture = maskPicture(options.mask);
  const density = Math.round((100 * options.mines) / (options.width * options.height));
  return [
    ...maskDiagram(picture),
    '',
    t(
      'mines.preview.neighbours',
      'x counts {count, plural, one {# neighbour} other {# neighbours}}',
      { count: offsetsOf(picture).length },
    ),
    t('mines.preview.density', '{density}% of cells mined', { density }),
  ];
}

export const ui: GameUi<MinesTypes, Scene, Target> = {
  daily: { size: 'intermediate', firstClick: 'fixed' },
  present: (session) => new MinesPresenter(session),
  instructions,
  about: [
    msg(
      'mines.about.game',
      'Minesweeper in which you choose what "neighbour" means: ten masks come with it, and ' +
        'you can draw your own.',
    ),
    msg(
      'mines.about.origin',
      'It succeeds CMineSweeper, a console game in C by CYX and LY, from which come the ' +
        'masks, the two-way chord and the idea of solving by elimination.',
    ),
  ],
  shortcuts: [
    {
      label: msg('mines.shortcut.random', 'Random game'),
      help: msg('mines.shortcut.randomHelp', 'A surprise size and mask'),
      options: { size: 'random' },
    },
    {
      label: DRAW_MASK,
      help: msg('mines.shortcut.drawMaskHelp', 'Choose what a clue counts'),
      options: {},
      command: 'draw-mask',
    },
    {
      label: ANALYSE,
      help: msg('mines.shortcut.analyseHelp', 'Paste one to see its odds'),
      options: {},
      command: 'analyse',
    },
  ],
  preview,
  effects: {
    open: blip('triangle', 'A5'),
    cascade: blip('triangle', 'D5 F#5 A5 D6'),
    flag: blip('square', 'E5 B5', 0.3),
    unflag: blip('square', 'B5 E5', 0.3),
    explode: EXPLOSION,
    won: VICTORY,
  },
};
