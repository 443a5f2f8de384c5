// Joins the presenters and painters of a game's modes, as engine/modes.ts joins their rules.
// `Scenes` lists the scene of each mode by name. In every table the first mode is the default.
import type { h, JSX } from 'preact';
import { type AnyMode, type Modes, modeLookup } from '../engine/modes.ts';
import type { GameUi, Presenter, Session } from './presenter.ts';
import type { TerminalPainter } from './terminal/painter.ts';
import type { Board } from './web/board.ts';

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

/** For a manifest's `terminal`. The scene says which painter draws it. */
export function painterByMode<Scenes, Target>(
  creators: { [Name in keyof Scenes]: () => TerminalPainter<Scenes[Name], Target> },
): () => TerminalPainter<Scenes[keyof Scenes], Target> {
  return () => {
    const painters = Object.entries<() => unknown>(creators).map(([mode, create]) => [
      mode,
      create(),
    ]);
    const painterOf = modeLookup<TerminalPainter<Scenes[keyof Scenes], Target>>(
      Object.fromEntries(painters),
    );
    return {
      minimumSize: (scene) => painterOf(scene).minimumSize(scene),
      paint: (surface, scene) => painterOf(scene).paint(surface, scene),
    };
  };
}

/** For a manifest's `web`. The caller brings Preact's `h`, so that a terminal never loads Preact. */
export function boardByMode<Scenes, Target>(
  createElement: typeof h,
  boards: { [Name in keyof Scenes]: Board<Scenes[Name], Target> },
): Board<Scenes[keyof Scenes], Target> {
  const boardOf = modeLookup<Board<Scenes[keyof Scenes], Target>>(boards);
  return (props): JSX.Element => createElement(boardOf(props.scene), props);
}
