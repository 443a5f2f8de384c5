import type { GameEvent } from '../../../engine/game.ts';
import type { Command, Key } from '../../../ui/commands.ts';
import type {
  Notice,
  Pointer,
  Presenter,
  Stage,
  StatusItem,
  Summary,
} from '../../../ui/presenter.ts';
import { DEFEAT, VICTORY } from '../../../ui/sound/tune.ts';
import { Chooser } from '../chooser.ts';
import type { Target } from '../scene.ts';
import { type DuelScene, isSkippable, mayAnswer, pawnsOf, sceneOf } from './scene.ts';
import type { DuelTypes } from './types.ts';
import { messageOf, summaryOf } from './wording.ts';

export class DuelPresenter implements Presenter<DuelTypes, DuelScene, Target> {
  /** The opponent plays at another screen. That stays true if they leave. */
  private readonly isApart: boolean;
  private readonly chooser: Chooser;

  constructor(private readonly stage: Stage<DuelTypes>) {
    this.isApart = stage.company().length > 0;
    this.chooser = new Chooser({
      open: () => {
        const view = stage.view();
        return mayAnswer(view) ? view : undefined;
      },
      answer: (choice) => stage.act({ type: 'answer', choice }),
      notify: (message) => stage.notify(message),
    });
  }

  scene(): DuelScene {
    const view = this.stage.view();
    // In a replay it is nobody's turn to answer.
    const shown = this.stage.isWatching() ? { ...view, you: null } : view;
    return sceneOf(shown, this.chooser.selected, this.chooser.scrolled);
  }

  status(): StatusItem[] {
    const view = this.stage.view();
    return pawnsOf(view).map(({ name, square, colour }, seat) => ({
      label: seat === view.you && this.isApart ? `${name} (you)` : name,
      value: `${square}/${view.goal}`,
      colour,
    }));
  }

  message(): Notice {
    return messageOf(this.stage.view());
  }

  summary(): Summary {
    return summaryOf(this.stage.view(), this.isBeaten);
  }

  changed(events: readonly GameEvent[]): void {
    const ended = events.some(({ type }) => type === 'won' || type === 'lost');
    if (ended) this.stage.play(this.summary().won ? VICTORY : DEFEAT);
  }

  commands(): Command[] {
    return this.chooser.commands(this.goingOn());
  }

  key(key: Key): boolean {
    return this.chooser.key(key);
  }

  point(pointer: Pointer<Target>): void {
    this.chooser.point(pointer);
  }

  /** At one keyboard, the winner is always among those who look on. */
  private get isBeaten(): boolean {
    const { you, winner } = this.stage.view();
    return you !== null && this.isApart && winner !== you;
  }

  private goingOn(): Pick<Command, 'disabled' | 'run'> {
    const view = this.stage.view();
    // Nobody may cut short the explanation that someone else is reading.
    const isOthers = this.stage.company().some(({ seat, bot }) => seat === view.active && !bot);
    const disabled = view.you === null || isOthers || !isSkippable(view);
    return { disabled, run: () => this.stage.act({ type: 'continue' }) };
  }
}
