import { msg } from '../../../engine/messages.ts';
import type { GameUi } from '../../../ui/presenter.ts';
import type { BombTypes } from '../rules/types.ts';
import { INSTRUCTIONS } from './instructions.ts';
import { BombPresenter } from './presenter.ts';
import { preview } from './preview.ts';
import type { Scene, Target } from './scene.ts';
import { EFFECTS, MUSIC } from './sounds.ts';

export const ui: GameUi<BombTypes, Scene, Target> = {
  present: (session) => new BombPresenter(session),
  daily: { guide: false },
  instructions: INSTRUCTIONS,
  about: [
    msg(
      'bomb.about.scheduling',
      'Bomb is a game about scheduling: a few workers, fewer benches and a deadline.',
    ),
    msg(
      'bomb.about.actors',
      'The module board and each tedax are actors that decide for themselves on every tick. ' +
        'No tedax waits while it holds a bench, so no sequence of commands can deadlock the ' +
        'crew.',
    ),
  ],
  preview,
  effects: EFFECTS,
  music: ({ difficulty }) => MUSIC[difficulty],
};
