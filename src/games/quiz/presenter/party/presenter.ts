// Plays a party on one screen: a player's, or the host's on the projector.

import type { GameEvent } from '../../../../engine/game.ts';
import type { Command, Key } from '../../../../ui/commands.ts';
import { t, translate } from '../../../../ui/language.ts';
import type {
  HostCommand,
  Notice,
  Pointer,
  Presenter,
  StatusItem,
  Summary,
} from '../../../../ui/presenter.ts';
import { DEFEAT, VICTORY } from '../../../../ui/sound/tune.ts';
import type { Given } from '../../questions/kinds/kind.ts';
import type { PartyTypes, PartyView } from '../../rules/party/types.ts';
import { CardPictures } from '../pictures.ts';
import { AnswerPresenter, arrowCommands } from '../presenter.ts';
import type { Target } from '../scene.ts';
import { EFFECTS } from '../sounds.ts';
import { HOST_LETTERS, hostCommandsFor } from './host-commands.ts';
import { mayAnswer, type PartyScene, PODIUM_STEPS, sceneOf } from './scene.ts';
import { messageOf, ownReveal, placing, summaryOf } from './wording.ts';

const TUMBLE_MS = 100;

export class PartyPresenter
  extends AnswerPresenter<PartyTypes>
  implements Presenter<PartyTypes, PartyScene, Target>
{
  /** An answer on its way to the server. It shows at once, and a second tap sends nothing. */
  private sent: { turn: number; given: Given } | undefined;
  /** The typed answer that the host points at. */
  private reviewed: number | undefined;
  private frame = 0;
  private readonly pictures = new CardPictures(this.session);

  scene(): PartyScene {
    const { scrolled, isSending } = this;
    const cursor = this.selected ?? this.reviewed;
    const draft = this.draft?.given;
    const invitation = this.session.room?.invitation;
    const frame = Math.floor(this.frame);
    const isWatching = this.session.isWatching();
    return this.pictures.addTo(
      sceneOf(this.view, {
        cursor,
        draft,
        scrolled,
        invitation,
        frame,
        moved: 1,
        podiumStage: PODIUM_STEPS,
        isWatching,
        isSending,
      }),
    );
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
    if (inRoom) return [...this.reviewing(), ...this.answerCommands()];
    return this.answerCommands({
      disabled: phase !== 'reveal' && phase !== 'podium',
      run: () => this.session.act({ type: 'continue' }),
    });
  }

  hostCommands(): HostCommand[] {
    return hostCommandsFor(this.view, { isTyping: this.isTyping, reviewed: this.reviewed });
  }

  override point(pointer: Pointer<Target>): void {
    const { phase, target } = pointer;
    const isOnTyped = typeof target === 'number' && this.view.reveal?.typed?.[target];
    if (isOnTyped && phase === 'press') this.reviewed = target;
    super.point(pointer);
  }

  override key(key: Key): boolean {
    const { inRoom, phase } = this.view;
    const isHosts = inRoom && !this.isTyping && HOST_LETTERS.includes(key.toLowerCase());
    if (isHosts) return this.isLateTyping(key);
    // A second try at answering must not quit the game either.
    return super.key(key) || (phase === 'question' && /^[a-z\d]$/i.test(key));
  }

  changed(events: readonly GameEvent[]): void {
    const view = this.session.view();
    const saw = (wanted: string): boolean => events.some(({ type }) => type === wanted);
    if (view.phase !== 'question') this.sent = undefined;
    if (!view.reveal?.typed) this.reviewed = undefined;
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

  private reviewing(): Command[] {
    const count = this.view.reveal?.typed?.length;
    if (!count) return [];
    const select = (row: number): void => {
      this.reviewed = row;
    };
    return arrowCommands(this.reviewed, count, select).map((arrow) => ({
      ...arrow,
      forWatchers: true,
    }));
  }

  private get isSending(): boolean {
    const view = this.session.view();
    return this.sent?.turn === view.turn && mayAnswer(view);
  }

  private get view(): PartyView {
    const view = this.session.view();
    if (!this.sent || !this.isSending) return view;
    const { given } = this.sent;
    return given.choice === undefined ? { ...view, given } : { ...view, choice: given.choice };
  }

  protected open(): PartyView | undefined {
    return mayAnswer(this.view) ? this.view : undefined;
  }

  protected answer(given: Given): void {
    const { turn } = this.view;
    this.sent = { turn, given };
    this.session.act({ type: 'answer', turn, ...given });
  }
}
