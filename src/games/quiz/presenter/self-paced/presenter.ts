// Plays a self-paced game on one screen: a pupil's questions and review, or the host's grid.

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
import type { Given } from '../../questions/kinds/kind.ts';
import type { PacedTypes, PacedView, PupilAction, Sheet } from '../../rules/self-paced/types.ts';
import { CardPictures } from '../pictures.ts';
import { AnswerPresenter } from '../presenter.ts';
import { EFFECTS } from '../sounds.ts';
import { Grid } from './grid.ts';
import { type PacedScene, type PacedTarget, reviewing, sceneOf } from './scene.ts';
import { countOf, messageOf, progressText, summaryOf } from './wording.ts';

const COUNTDOWN_FRAME_MS = 100;
/** The second half of a double tap comes sooner than anyone can read. */
const DOUBLE_TAP_MS = 350;

export class PacedPresenter
  extends AnswerPresenter<PacedTypes>
  implements Presenter<PacedTypes, PacedScene, PacedTarget>
{
  /** On its way to the server. An answer shows at once, and a second tap sends nothing. */
  private sent: PupilAction | undefined;
  private step = '';
  private steppedAt = -Infinity;
  /** The number of the question that is being looked at again, or 0. */
  private reviewed = 0;
  /** A host who plays starts with their own questions. */
  private showsGrid = this.session.view().you === null;
  private readonly grid = new Grid();
  private readonly pictures = new CardPictures({
    view: () => this.view,
    asset: (name) => this.session.asset(name),
    redraw: () => this.session.redraw(),
  });

  scene(): PacedScene {
    const { session, sheet } = this;
    const scene = sceneOf(this.view, {
      cursor: this.selected,
      draft: this.draft?.given,
      scrolled: this.scrolled,
      now: session.elapsed(),
      isWatching: session.isWatching(),
      isSending: this.isSending,
      grid: sheet && this.grid.scene(sheet),
      invitation: session.room?.invitation,
    });
    return this.pictures.addTo(scene);
  }

  status(): StatusItem[] {
    const { you, turn, questions, marks, review, keys } = this.view;
    const { invitation, closing } = this.session.room ?? {};
    const until = closing ? [closing] : [];
    if (this.sheet || you === null) {
      const room = { label: t('quiz.status.room', 'Room'), value: invitation?.code ?? '' };
      return [{ ...room, colour: 'accent' }, ...until];
    }
    const items = [{ label: t('quiz.status.question', 'Question'), value: `${turn}/${questions}` }];
    if (review || keys === 'at-once') {
      items.push({ label: t('quiz.paced.right', 'Right'), value: `${countOf(marks, 'right')}` });
    }
    return turn === 0 ? until : items;
  }

  message(): Notice | undefined {
    const { view } = this;
    const own = messageOf(view, this.isSending);
    const shown = own ?? (this.sheet && { text: progressText(view) });
    return shown && { ...shown, text: translate(shown.text) };
  }

  summary(): Summary {
    return summaryOf(this.session.view());
  }

  commands(): Command[] {
    const { sheet, view } = this;
    if (sheet) return [...this.grid.commands(sheet), ...this.switching()];
    if (view.you === null) return [];
    const own = view.review ? this.reviewCommands() : this.nextCommands();
    return [...this.answerCommands(), ...own, ...this.switching()];
  }

  hostCommands(): HostCommand[] {
    return this.sheet ? this.grid.hostCommands(this.sheet) : [];
  }

  override point({ target, ...pointer }: Pointer<PacedTarget>): void {
    if (typeof target === 'object' && 'seat' in target) {
      if (pointer.phase === 'press') this.grid.select(target);
    } else if (!this.isJustStepped || typeof target === 'object') {
      super.point({ ...pointer, target });
    }
  }

  override key(key: Key): boolean {
    // A second try at answering must not quit the game either.
    const hasAnswered = this.view.phase === 'answered' && !this.sheet;
    return super.key(key) || (hasAnswered && /^[a-z\d]$/i.test(key));
  }

  changed(): void {
    const { phase, turn, reveal } = this.session.view();
    const step = `${turn} ${phase}`;
    if (step === this.step) return;
    if (this.sent) {
      this.steppedAt = this.session.elapsed();
      if (reveal) this.session.play(reveal.right ? EFFECTS.right : EFFECTS.wrong);
    }
    this.step = step;
    this.sent = undefined;
  }

  refused(): void {
    this.sent = undefined;
  }

  frameMs(): number | undefined {
    return this.view.time && !this.sent ? COUNTDOWN_FRAME_MS : undefined;
  }

  /** The rules have no clock, so the pupil's screen says when the time is up. */
  advance(): void {
    const { time, turn } = this.view;
    const isUp = time && this.session.elapsed() >= time.to;
    if (isUp && !this.session.isWatching()) this.submit({ type: 'timeout', turn });
  }

  protected open(): PacedView | undefined {
    const { view } = this;
    return view.phase === 'question' && !view.given && !this.sheet ? view : undefined;
  }

  protected answer(given: Given): void {
    this.submit({ type: 'answer', turn: this.view.turn, ...given });
  }

  private submit(action: PupilAction): void {
    if (this.sent) return;
    this.sent = action;
    this.session.act(action);
  }

  /** Its button stays while a question is open, so that no page shifts. */
  private nextCommands(): Command[] {
    const { phase, turn, questions } = this.view;
    if (phase === 'done' || this.draft || this.selected !== undefined) return [];
    const onward =
      turn === questions ? t('quiz.paced.finish', 'Finish') : t('quiz.paced.next', 'Next question');
    const run = (): void => {
      if (!this.isJustStepped) this.submit({ type: 'next', turn });
    };
    const label = turn === 0 ? t('quiz.paced.begin', 'Begin') : onward;
    const disabled = phase === 'question';
    const keys = ['enter', 'space'];
    return [{ id: 'continue', label, keys, prominent: true, primary: true, disabled, run }];
  }

  private reviewCommands(): Command[] {
    const { reviewed } = this;
    const stops = this.view.questions + 1;
    const turning = (id: string, label: string, keys: Key[], by: number): Command => {
      const run = (): void => {
        this.reviewed = (reviewed + by + stops) % stops;
      };
      return { id, label, keys, prominent: true, forWatchers: true, run };
    };
    const forward = ['right', 'enter', 'space'];
    if (reviewed === 0) return [turning('review', t('quiz.paced.review', 'Review'), forward, 1)];
    return [
      turning('previous', t('quiz.paced.previous', 'Previous'), ['left'], -1),
      turning('continue', t('quiz.paced.following', 'Next'), forward, 1),
    ];
  }

  private switching(): Command[] {
    const { sheet, you } = this.view;
    if (!sheet || you === null) return [];
    const label = this.showsGrid
      ? t('quiz.paced.toQuestions', 'My questions')
      : t('quiz.paced.toGrid', 'The class');
    const run = (): void => {
      this.showsGrid = !this.showsGrid;
    };
    return [{ id: 'grid', label, keys: ['tab'], prominent: true, run }];
  }

  private get isJustStepped(): boolean {
    const since = this.session.elapsed() - this.steppedAt;
    return since >= 0 && since < DOUBLE_TAP_MS;
  }

  private get isSending(): boolean {
    return this.sent?.type === 'answer';
  }

  /** While the grid is on show. */
  private get sheet(): Sheet | undefined {
    return (this.showsGrid && this.session.view().sheet) || undefined;
  }

  private get view(): PacedView {
    const view = this.session.view();
    return this.sent?.type === 'answer'
      ? { ...view, given: this.sent }
      : reviewing(view, this.reviewed);
  }
}
