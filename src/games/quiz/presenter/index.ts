// Quiz as the shell sees it: a presenter for each mode, the instructions and the sounds.

import { presenterByMode } from '../../../ui/modes.ts';
import type { GameUi } from '../../../ui/presenter.ts';
import { myBanks } from '../banks/index.ts';
import { reports } from '../report/index.ts';
import type { QuizModes, QuizTypes } from '../rules/modes.ts';
import { DuelPresenter } from './duel/presenter.ts';
import type { DuelScene } from './duel/scene.ts';
import { about, instructions } from './instructions.ts';
import { PartyPresenter } from './party/presenter.ts';
import type { PartyScene } from './party/scene.ts';
import { practice } from './practice.ts';
import { PacedPresenter } from './self-paced/presenter.ts';
import type { PacedScene, PacedTarget } from './self-paced/scene.ts';
import { EFFECTS } from './sounds.ts';

export type QuizScenes = { classic: DuelScene; party: PartyScene; 'self-paced': PacedScene };

export const ui: GameUi<QuizTypes, QuizScenes[keyof QuizScenes], PacedTarget> = {
  present: presenterByMode<QuizModes, QuizScenes, PacedTarget>({
    classic: (session) => new DuelPresenter(session),
    party: (session) => new PartyPresenter(session),
    'self-paced': (session) => new PacedPresenter(session),
  }),
  practice,
  reports,
  collection: myBanks,
  instructions,
  about,
  effects: EFFECTS,
};
