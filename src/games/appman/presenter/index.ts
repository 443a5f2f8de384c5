// App-Man as the shell sees it: the presenter, the instructions and the sounds.

import type { GameUi } from '../../../ui/presenter.ts';
import type { AppmanTypes } from '../rules/types.ts';
import { ABOUT, INSTRUCTIONS } from './instructions.ts';
import { AppmanPresenter } from './presenter.ts';
import type { Scene, Target } from './scene.ts';
import { EFFECTS } from './sounds.ts';

export const ui: GameUi<AppmanTypes, Scene, Target> = {
  present: (session) => new AppmanPresenter(session),
  instructions: INSTRUCTIONS,
  about: ABOUT,
  effects: EFFECTS,
};
