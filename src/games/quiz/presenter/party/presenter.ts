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
import type { PartyTypes, PartyView, PickAction } from '../../rules/party/types.ts';
import { CardPictures } from '../pictures.ts';
import { AnswerPresenter, arrowCommands } from '../presenter.ts';
import type { Target } from '../scene.ts';
import { EFFECTS } from '../sounds.ts';
import { PartyAnimation } from './animation.ts';
import { highlightsOf } from './highlights.ts';
import { HOST_LETTERS, hostCommandsFor } from './host-commands.ts';
import { lanesOf } from './lanes.ts';
import { withoutLastMove } from './last-answer.ts';
import { isPending, pickerCommands, pickerOf, withPick } from './picker.ts';
import { mayAnswer, type PartyScene, PODIUM_STEPS, sceneOf } from './scene.ts';
import { cheerFor, DRUM_ROLL, PICKED, STEP_TUNES } from './sounds.ts';
import { messageOf, ownReveal, ownStatus, SUSPENSE, summaryOf } from './wording.ts';

export class PartyPresenter
  extends AnswerPresenter<PartyTypes>
  implements Presenter<PartyTypes, PartyScene, Target>
{
  /** An answer on its way to the server. It shows at once, and a second tap sends nothing. */
  private sent: { turn: number; given: Given } | undefined;
  /** The typed answer that the host points at. */
  private reviewed: number | undefined;
  /** A pawn or a team on its way to the server. It shows at once, so each key goes one further. */
  private picked: PickAction | undefined;
  private pressedOption: number | undefined;
  private readonly animation = new PartyAnimation();
  private readonly pictures = new CardPictures(this.session);

  scene(): PartyScene {
    const { scrolled, isSending } = this;
    const cursor = this.selected ?? this.reviewed;
    const draft = this.draft?.given;
    const invitation = this.session.room?.invitation;
    const { frame, moved, podiumStage } = this.animation;
    const isWatching = this.session.isWatching();
    return this.pictures.addTo(
      sceneOf(this.view, {
        cursor,
        draft,
        scrolled,
        invitation,
        frame,
        moved,
        podiumStage,
        isWatching,
        isSending,
      }),
    );
  }

  status(): StatusItem[] {
    const { turn, questions, me, playing } = this.view;
    const progress = {
      label: t('quiz.status.question', 'Question'),
      value: `${turn}/${questions}`,
    };
    if (me) return this.isBuildingUp ? [progress] : [progress, ...ownStatus(this.view, me)];
    const items = [progress, { label: t('quiz.status.players', 'Players'), value: `${playing}` }];
    const code = this.session.room?.invitation?.code;
    if (!code) return items;
    return [...items, { label: t('quiz.status.room', 'Room'), value: code, colour: 'accent' }];
  }

  message(): Notice {
    if (this.isBuildingUp) return { text: translate(SUSPENSE), colour: 'accent' };
    const { text, colour } = messageOf(this.view, this.isSending);
    return { text: translate(text), colour };
  }

  summary(): Summary {
    return summaryOf(this.view);
  }

  commands(): Command[] {
    const { inRoom, phase } = this.view;
    if (inRoom) return [...this.reviewing(), ...this.answerCommands(), ...this.picking()];
    const continuing = {
      disabled: phase === 'podium' ? this.animation.isHeld : phase !== 'reveal',
      run: () => this.session.act({ type: 'continue' }),
    };
    return [...this.answerCommands(continuing), ...this.picking()];
  }

  isPaused(): boolean {
    return this.view.paused;
  }

  hostCommands(): HostCommand[] {
    const { isTyping, reviewed } = this;
    return hostCommandsFor(this.view, { isTyping, reviewed, isHeld: this.animation.isHeld });
  }

  override point(pointer: Pointer<Target>): void {
    const { phase, target } = pointer;
    const isOnTyped = typeof target === 'number' && this.view.reveal?.typed?.[target];
    if (isOnTyped && phase === 'press') this.reviewed = target;
    this.pointAtPicker(pointer);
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
    const { animation } = this;
    const view = this.session.view();
    const saw = (wanted: string): boolean => events.some(({ type }) => type === wanted);
    if (view.phase !== 'question') this.sent = undefined;
    if (!view.reveal?.typed) this.reviewed = undefined;
    if (this.picked && !isPending(view, this.picked)) this.picked = undefined;
    if (!view.reveal) animation.endMove();
    if (view.phase !== 'podium') animation.endPodium();
    else if (saw('podium')) {
      animation.startPodium(lanesOf(view).length);
      this.session.play(DRUM_ROLL);
    }
    if (!saw('reveal') || !view.reveal) return;
    animation.startMove();
    if (view.reveal.wasAbsent) return;
    this.session.play(
      view.me && !ownReveal(view, view.reveal).right ? EFFECTS.wrong : EFFECTS.right,
    );
  }

  refused(): void {
    this.sent = undefined;
    this.picked = undefined;
  }

  frameMs(): number | undefined {
    const { phase, paused, isLiningUp } = this.view;
    return this.animation.frameMs(phase === 'roll' && !paused && !isLiningUp);
  }

  advance(ms: number): void {
    const { animation, view } = this;
    const { moved, podiumStage } = animation;
    animation.advance(ms);
    if (animation.podiumStage > podiumStage) {
      const ending = this.summary().won ? VICTORY : DEFEAT;
      this.session.play(STEP_TUNES[animation.podiumStage - 1] ?? ending);
    }
    const hasArrived = moved < 1 && animation.moved === 1;
    const cheer = hasArrived && cheerFor(highlightsOf(view, lanesOf(view)));
    if (cheer) this.session.play(cheer);
  }

  private get isBuildingUp(): boolean {
    return this.animation.podiumStage < PODIUM_STEPS;
  }

  private choose(action: PickAction): void {
    this.picked = action;
    this.session.play(PICKED);
    this.session.act(action);
  }

  /** Both ends of a click must be on one option, so that a tap that answered picks nothing. */
  private pointAtPicker({ phase, button, target }: Pointer<Target>): void {
    if (button !== 'left' || phase === 'move' || this.session.isWatching()) return;
    const options = pickerOf(this.view).flatMap((row) => row.options);
    const option = options.find((one) => one.target === target);
    const isClick = phase === 'release' && target === this.pressedOption;
    this.pressedOption = phase === 'press' ? option?.target : undefined;
    if (isClick && option && !option.isChosen) this.choose(option.action);
  }

  private picking(): Command[] {
    return pickerCommands(pickerOf(this.view), (action) => this.choose(action));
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
    const view = withPick(withoutLastMove(this.session.view()), this.picked);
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
