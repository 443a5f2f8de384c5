// Plays a party on one screen: a player's, or the host's on the projector.

import type { GameEvent } from '../../../../engine/game.ts';
import type { Command, Key } from '../../../../ui/commands.ts';
import { t, translate } from '../../../../ui/language.ts';
import type {
  HostCommand,
  Notice,
  Presenter,
  StatusItem,
  Summary,
} from '../../../../ui/presenter.ts';
import { DEFEAT, VICTORY } from '../../../../ui/sound/tune.ts';
import type { PartyTypes, PartyView } from '../../rules/party/types.ts';
import { AnswerPresenter } from '../presenter.ts';
import type { Target } from '../scene.ts';
import { EFFECTS } from '../sounds.ts';
import { HOST_LETTERS, hostCommandsFor } from './host-commands.ts';
import { mayAnswer, type PartyScene, sceneOf } from './scene.ts';
import { messageOf, ownReveal, placing, summaryOf } from './wording.ts';

const TUMBLE_MS = 100;

export class PartyPresenter
  extends AnswerPresenter<PartyTypes>
  implements Presenter<PartyTypes, PartyScene, Target>
{
  /** An answer on its way to the server. It shows at once, and a second tap sends nothing. */
  private sent: { turn: number; choice: number } | undefined;
  private frame = 0;

  scene(): PartyScene {
    const { selected: cursor, scrolled, isSending } = this;
    const invitation = this.session.room?.invitation;
    const frame = Math.floor(this.frame);
    const isWatching = this.session.isWatching();
    return sceneOf(this.view, { cursor, scrolled, invitation, frame, isWatching, isSending });
  }

  status(): StatusItem[] {
    const { turn, questions, me, goal, playing } = this.view;
    const progress = {
      label: t('quiz.status.question', 'Question'),
      value: `${turn}/${questions}`,
    };
    if (me) {
      return [
        progress,
        { label: t('quiz.status.square', 'Square'), value: `${me.square}/${goal}` },
        { label: t('quiz.status.place', 'Place'), value: translate(placing(this.view, me)) },
      ];
    }
    const items = [progress, { label: t('quiz.status.players', 'Players'), value: `${playing}` }];
    const code = this.session.room?.invitation?.code;
    if (!code) return items;
    return [...items, { label: t('quiz.status.room', 'Room'), value: code, colour: 'accent' }];
  }

  message(): Notice {
    const { text, colour } = messageOf(this.view, this.isSending);
    return { text: translate(text), colour };
  }

  summary(): Summary {
    return summaryOf(this.view);
  }

  commands(): Command[] {
    const { inRoom, phase } = this.view;
    if (inRoom) return this.answerCommands();
    return this.answerCommands({
      disabled: phase !== 'reveal' && phase !== 'podium',
      run: () => this.session.act({ type: 'continue' }),
    });
  }

  hostCommands(): HostCommand[] {
    return hostCommandsFor(this.view);
  }

  override key(key: Key): boolean {
    const { inRoom, phase } = this.view;
    if (inRoom && HOST_LETTERS.includes(key.toLowerCase())) return false;
    // A second try at answering must not quit the game either.
    return super.key(key) || (phase === 'question' && /^[a-z\d]$/i.test(key));
  }

  changed(events: readonly GameEvent[]): void {
    const view = this.session.view();
    const saw = (wanted: string): boolean => events.some(({ type }) => type === wanted);
    if (view.phase !== 'question') this.sent = undefined;
    if (saw('podium')) this.session.play(this.summary().won ? VICTORY : DEFEAT);
    if (!saw('reveal') || !view.reveal) return;
    this.session.play(
      view.me && !ownReveal(view, view.reveal).right ? EFFECTS.wrong : EFFECTS.right,
    );
  }

  refused(): void {
    this.sent = undefined;
  }

  frameMs(): number | undefined {
    const { phase, paused } = this.view;
    return phase === 'roll' && !paused ? TUMBLE_MS : undefined;
  }

  advance(ms: number): void {
    this.frame += ms / TUMBLE_MS;
  }

  private get isSending(): boolean {
    const view = this.session.view();
    return this.sent?.turn === view.turn && mayAnswer(view);
  }

  private get view(): PartyView {
    const view = this.session.view();
    return this.sent && this.isSending ? { ...view, choice: this.sent.choice } : view;
  }

  protected open(): PartyView | undefined {
    return mayAnswer(this.view) ? this.view : undefined;
  }

  protected answer(choice: number): void {
    this.sent = { turn: this.view.turn, choice };
    this.session.act({ type: 'answer', ...this.sent });
  }
}
