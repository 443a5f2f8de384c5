import type { GameUi } from '../../../ui/authoring.ts';
import { plainUi } from '../../../ui/plain/presenter/index.ts';
import { locks } from '../rules/game.ts';
import { practice } from '../rules/progress.ts';
import type { LocksTypes } from '../rules/types.ts';

export const ui: GameUi<LocksTypes> = { ...plainUi(locks), practice } as GameUi<LocksTypes>;
