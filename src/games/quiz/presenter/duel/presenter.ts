// Plays a duel on one screen: against the computer, at a shared keyboard or in a room.
import type { GameEvent } from '../../../../engine/game.ts';
import type { Command } from '../../../../ui/commands.ts';
import type { Notice, Presenter, StatusItem, Summary } from '../../../../ui/presenter.ts';
import { DEFEAT, VICTORY } from '../../../../ui/sound/tune.ts';
import type { DuelTypes, DuelView } from '../../rules/duel/types.ts';
import { AnswerPresenter } from '../presenter.ts';
import type { Target } from '../scene.ts';
import { type DuelScene, isSkippable, mayAnswer, pawnsOf, sceneOf } from './scene.ts';
import { messageOf, summaryOf } from './wording.ts';

export class DuelPresenter
  extends AnswerPresenter<DuelTypes>
  implements Presenter<DuelTypes, DuelScene, Target>
{
  /** The opponent plays at another screen. That stays true if they leave. */
  private readonly isApart = this.session.room !== undefined;

  scene(): DuelScene {
    const view = this.session.view();
    // In a replay it is nobody's turn to answer.
    const shown = this.session.isWatching() ? { ...view, you: null } : view;
    return sceneOf(shown, this.selected, this.scrolled);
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
    return this.answerCommands(this.continuing());
  }

  protected open(): DuelView | undefined {
    const view = this.session.view();
    return mayAnswer(view) ? view : undefined;
  }

  protected answer(choice: number): void {
    this.session.act({ type: 'answer', choice });
  }

  /** At a shared keyboard the winner is at this screen too, so it never shows a loss. */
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
