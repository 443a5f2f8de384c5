// Plays a duel on one screen: against the computer, at a shared keyboard or in a room.

import type { GameEvent } from '../../../../engine/game.ts';
import type { Command } from '../../../../ui/commands.ts';
import { t, translate } from '../../../../ui/language.ts';
import type { Notice, Presenter, StatusItem, Summary } from '../../../../ui/presenter.ts';
import { DEFEAT, VICTORY } from '../../../../ui/sound/tune.ts';
import { truncate } from '../../../../ui/text-width.ts';
import type { Given } from '../../questions/kinds/kind.ts';
import type { DuelTypes, DuelView } from '../../rules/duel/types.ts';
import { CardPictures } from '../pictures.ts';
import { AnswerPresenter } from '../presenter.ts';
import type { Target } from '../scene.ts';
import { nameOf, standingOf } from '../wording.ts';
import { type DuelScene, isSkippable, mayAnswer, pawnsOf, sceneOf } from './scene.ts';
import { headlineOf, messageOf } from './wording.ts';

const STATUS_NAME_WIDTH = 16;

export class DuelPresenter
  extends AnswerPresenter<DuelTypes>
  implements Presenter<DuelTypes, DuelScene, Target>
{
  /** The opponent plays at another screen. That stays true if they leave. */
  private readonly isApart = this.session.room !== undefined;
  private readonly pictures = new CardPictures(this.session);

  scene(): DuelScene {
    const view = this.session.view();
    // In a replay it is nobody's turn to answer.
    const shown = this.session.isWatching() ? { ...view, you: null } : view;
    return this.pictures.addTo(sceneOf(shown, this.selected, this.scrolled, this.draft?.given));
  }

  status(): StatusItem[] {
    const view = this.session.view();
    return pawnsOf(view).map((pawn, seat) => {
      const name = truncate(pawn.name, STATUS_NAME_WIDTH);
      const isMe = seat === view.you && this.isApart;
      const label = isMe ? t('quiz.duel.you', '{name} (you)', { name }) : name;
      return { label, value: `${pawn.square}/${view.goal}`, colour: pawn.colour };
    });
  }

  message(): Notice {
    const { text, colour } = messageOf(this.session.view());
    return { text: translate(text), colour };
  }

  summary(): Summary {
    const view = this.session.view();
    const { players, winner, turn } = view;
    const standings = players.map((player) => ({
      label: translate(nameOf(player)),
      value: translate(standingOf(player)),
    }));
    return {
      headline: translate(headlineOf(view)),
      won: !this.hasLost && winner !== null && players[winner].kind === 'person',
      facts: [...standings, { label: t('quiz.duel.turns', 'Turns'), value: String(turn) }],
    };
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

  protected answer(given: Given): void {
    this.session.act({ type: 'answer', ...given });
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
