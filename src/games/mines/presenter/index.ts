// Mines as the shell sees it: its presenter, instructions, shortcuts and sounds.
// The preview beside the options shows the chosen mask.

import { msg } from '../../../engine/messages.ts';
import { t } from '../../../ui/language.ts';
import { presenterByMode } from '../../../ui/modes.ts';
import type { GameUi } from '../../../ui/presenter.ts';
import { maskDiagram, maskPicture, offsetsOf } from '../rules/mask.ts';
import type { AnyMinesTypes, MinesModes } from '../rules/race/types.ts';
import type { MinesOptions } from '../rules/types.ts';
import { EFFECTS } from './effects.ts';
import { instructions } from './instructions.ts';
import { ANALYSE, DRAW_MASK } from './labels.ts';
import { MinesPresenter } from './presenter.ts';
import type { RaceScene } from './race/lanes.ts';
import { RacePresenter } from './race/presenter.ts';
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

export const ui: GameUi<AnyMinesTypes, Scene | RaceScene, Target> = {
  daily: { size: 'intermediate', firstClick: 'fixed' },
  present: presenterByMode<MinesModes, { classic: Scene; race: RaceScene }, Target>({
    classic: (session) => new MinesPresenter(session),
    race: (session) => new RacePresenter(session),
  }),
  instructions,
  about: [
    msg(
      'mines.about.game',
      'Minesweeper in which you choose what "neighbour" means: ten masks come with it, and ' +
        'you can draw your own.',
    ),
    msg(
      'mines.about.origin',
      'It is the successor of CMineSweeper, a console game in C by CYX and LY, from which come ' +
        'the masks, the two-way chord and the idea of solving by elimination.',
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
      options: { mode: 'classic' },
      command: 'draw-mask',
    },
    {
      label: ANALYSE,
      help: msg('mines.shortcut.analyseHelp', 'Paste one to see its odds'),
      options: { mode: 'classic' },
      command: 'analyse',
    },
  ],
  preview,
  effects: EFFECTS,
};
