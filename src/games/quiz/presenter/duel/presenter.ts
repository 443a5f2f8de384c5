import type { GameEvent } from '../../../../engine/game.ts';
import type { Command, Key } from '../../../../ui/commands.ts';
import type {
  Notice,
  Pointer,
  Presenter,
  Session,
  StatusItem,
  Summary,
} from '../../../../ui/presenter.ts';
import { DEFEAT, VICTORY } from '../../../../ui/sound/tune.ts';
import type { DuelTypes } from '../../rules/duel/types.ts';
import { AnswerInput } from '../answer-input.ts';
import type { Target } from '../scene.ts';
import { type DuelScene, isSkippable, mayAnswer, pawnsOf, sceneOf } from './scene.ts';
import { messageOf, summaryOf } from './wording.ts';

export class DuelPresenter implements Presenter<DuelTypes, DuelScene, Target> {
  /** The opponent plays at another screen. That stays true if they leave. */
  private readonly isApart: boolean;
  private readonly input: AnswerInput;

  constructor(private readonly session: Session<DuelTypes>) {
    this.isApart = session.room !== undefined;
    this.input = new AnswerInput({
      open: () => {
        const view = session.view();
        return mayAnswer(view) ? view : undefined;
      },
      answer: (choice) => session.act({ type: 'answer', choice }),
      notify: (message) => session.notify(message),
    });
  }

  scene(): DuelScene {
    const view = this.session.view();
    // In a replay it is nobody's turn to answer.
    const shown = this.session.isWatching() ? { ...view, you: null } : view;
    return sceneOf(shown, this.input.selected, this.input.scrolled);
  }

  status(): StatusItem[] {
    const view = this.session.view();
    return pawnsOf(view).map(({ name, square, colour }, seat) => ({
      label: seat === view.you && this.isApart ? `${name} (you)` : name,
      value: `${square}/${view.goal}`,
      colour,
    }));
  }

  message(): Notice {
    return messageOf(this.session.view());
  }

  summary(): Summary {
    return summaryOf(this.session.view(), this.hasLost);
  }

  changed(events: readonly GameEvent[]): void {
    const ended = events.some(({ type }) => type === 'won' || type === 'lost');
    if (ended) this.session.play(this.summary().won ? VICTORY : DEFEAT);
  }

  commands(): Command[] {
    return this.input.commands(this.continuing());
  }

  key(key: Key): boolean {
    return this.input.key(key);
  }

  point(pointer: Pointer<Target>): void {
    this.input.point(pointer);
  }

  /** At one keyboard, the winner is always among those who look on. */
  private get hasLost(): boolean {
    const { you, winner } = this.session.view();
    return you !== null && this.isApart && winner !== you;
  }

  private continuing(): Pick<Command, 'disabled' | 'run'> {
    const view = this.session.view();
    // Nobody may cut short the explanation that someone else is reading.
    const isOthers = this.session.room
      ?.others()
      .some(({ seat, bot }) => seat === view.active && !bot);
    const disabled = view.you === null || isOthers || !isSkippable(view);
    return { disabled, run: () => this.session.act({ type: 'continue' }) };
  }
}
