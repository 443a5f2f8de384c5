import { type AnyMode, type Modes, modeLookup } from '../engine/modes.ts';
import type { GameUi, Presenter, Session } from './presenter.ts';

/** For `GameUi.present`. The view says which mode is being played. */
export function presenterByMode<M extends Modes, Scenes extends Record<keyof M, unknown>, Target>(
  presenters: {
    [Name in keyof M]: (session: Session<M[Name]>) => Presenter<M[Name], Scenes[Name], Target>;
  },
): GameUi<AnyMode<M>, Scenes[keyof M], Target>['present'] {
  const presenterOf =
    modeLookup<GameUi<AnyMode<M>, Scenes[keyof M], Target>['present']>(presenters);
  return (session) => presenterOf(session.view())(session);
}
