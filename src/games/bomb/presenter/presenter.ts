// Joins the parts of the screen, and decides which of them gets each key and click.

import type { GameEvent } from '../../../engine/game.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import type { Signal } from '../../../runtime/drivers/driver.ts';
import type { Command, Key } from '../../../ui/commands.ts';
import { t, translate } from '../../../ui/language.ts';
import type {
  Notice,
  Pointer,
  Presenter,
  Session,
  StatusItem,
  Summary,
} from '../../../ui/presenter.ts';
import { manualAsHtml } from '../manual/html.ts';
import { printedManual } from '../manual/printed.ts';
import type { BombTypes, Role, View } from '../rules/types.ts';
import { Animator } from './animation.ts';
import { Chat } from './chat.ts';
import { Controls } from './controls.ts';
import { DebriefViewer } from './debrief.ts';
import { type EarlierView, endingNotice, noticeOf, resultsSince } from './notices.ts';
import type { Scene, Target } from './scene.ts';
import { statusOf, summaryOf } from './status.ts';
import { TrainingOffer } from './training-offer.ts';
import { Tutorial } from './tutorial.ts';

const ROLE_NOTICES: Partial<Record<Role, Text>> = {
  reader: msg(
    'bomb.reader.hint',
    'Ask what the coordinator sees, and tell them what to send. Type to chat.',
  ),
  spectator: msg(
    'bomb.spectator.hint',
    'Only the coordinator sees the bomb, and only the readers the manual.',
  ),
};

/** Search and help, which a reader's chat takes only in the middle of a line. */
const READER_KEYS = ['/', '?'];

function copyOf({ role, tedax, modules }: View): EarlierView {
  return JSON.parse(JSON.stringify({ role, tedax, modules }));
}

export class BombPresenter implements Presenter<BombTypes, Scene, Target> {
  private readonly session: Session<BombTypes>;
  private readonly tutorial: Tutorial;
  private controls: Controls;
  private readonly chat: Chat;
  private readonly trainingOffer: TrainingOffer;
  private readonly debrief: DebriefViewer;
  private animator: Animator;
  private before: EarlierView;

  constructor(real: Session<BombTypes>) {
    this.tutorial = new Tutorial(real, {
      changed: (events) => this.changed(events),
      refused: () => this.refused(),
      ended: () => this.showRealBomb(),
    });
    const { session } = this.tutorial;
    this.session = session;
    this.controls = new Controls(session);
    this.chat = new Chat(session);
    this.trainingOffer = new TrainingOffer(session);
    this.debrief = new DebriefViewer(session);
    this.animator = new Animator(session);
    this.before = copyOf(session.view());
  }

  scene(): Scene {
    return {
      ...this.controls.scene(),
      animation: this.animator.scene(),
      chat: this.chat.scene(),
      debrief: this.debrief.scene(),
      tutorial: this.tutorial.step(this.controls.instruction),
    };
  }

  status(): StatusItem[] {
    return statusOf(this.session.view());
  }

  summary(): Summary {
    return { ...summaryOf(this.session.view()), offers: ['debrief', 'train'] };
  }

  workAtStake(): string | undefined {
    const { defused } = this.session.view();
    if (defused === 0 || this.tutorial.isOn) return undefined;
    return t(
      'bomb.atStake',
      'You have defused {defused, plural, one {# module} other {# modules}} of this bomb.',
      { defused },
    );
  }

  message(): Notice | undefined {
    const view = this.session.view();
    const text = ROLE_NOTICES[view.role];
    return (
      this.tutorial.message(this.controls.instruction) ??
      endingNotice(view) ??
      (text ? { text: translate(text), colour: 'muted' } : this.controls.message())
    );
  }

  commands(): Command[] {
    if (this.tutorial.isOn) return [...this.controls.commands(), ...this.tutorial.commands()];
    return [
      ...this.debrief.commands(),
      ...this.chat.commands(),
      ...(this.debrief.scene() ? [] : this.controls.commands()),
      ...this.paperCommands(),
      ...this.trainingOffer.commands(),
    ];
  }

  key(key: Key): boolean {
    if (this.debrief.scene()) return false;
    return this.isForChat(key) ? this.chat.key(key) : this.controls.key(key);
  }

  wouldType(key: Key): boolean {
    if (this.debrief.scene()) return false;
    return this.isForChat(key) || (this.controls.isSearching && !READER_KEYS.includes(key));
  }

  paste(text: string): void {
    if (this.isChatting()) this.chat.draft.type(text);
    else this.controls.paste(text);
  }

  point({ phase, button, target }: Pointer<Target>): void {
    if (phase !== 'press' || button !== 'left' || !target) return;
    if (target.kind === 'say') this.chat.say();
    else if (target.kind === 'chat') this.chat.draft.set(target.text);
    else {
      this.chat.leave();
      this.controls.press(target);
    }
  }

  changed(events: readonly GameEvent[]): void {
    const view = this.session.view();
    const results = resultsSince(this.before, view);
    // A jump in a replay, or a return to a room, changes modules with no event.
    const wasJudged = events.some(({ type }) => type === 'defused' || type === 'error');
    if (!this.tutorial.isOn) {
      const notice = noticeOf(events, view, this.before, this.controls.lastSent);
      if (notice) this.session.notify(notice);
      if (wasJudged) for (const result of results) this.trainingOffer.note(result);
    }
    this.animator.changed(events, results);
    this.controls.changed(this.before);
    this.before = copyOf(view);
  }

  optionsChanged(): void {
    if (!this.session.options().guide) this.tutorial.end();
  }

  refused(): void {
    this.controls.refused();
  }

  signalled(signal: Signal): void {
    this.chat.hear(signal);
  }

  frameMs(): number | undefined {
    return this.animator.frameMs() ?? this.tutorial.frameMs();
  }

  advance(ms: number): void {
    this.animator.advance(ms);
    this.tutorial.advance(ms);
  }

  private showRealBomb(): void {
    const { session } = this;
    this.controls = new Controls(session);
    this.animator = new Animator(session);
    this.before = copyOf(session.view());
  }

  private isForChat(key: Key): boolean {
    const isCommand =
      this.session.view().role === 'reader' && !this.chat.draft.text && READER_KEYS.includes(key);
    return this.isChatting() && !isCommand;
  }

  private isChatting(): boolean {
    return this.chat.hasKeys && !this.controls.isSearching;
  }

  private paperCommands(): Command[] {
    const { role, ruleSeed } = this.session.view();
    if (role !== 'coordinator' || ruleSeed === null) return [];
    const make = async (): Promise<string> => manualAsHtml(printedManual(ruleSeed));
    const run = (): void => this.session.exportFile('bomb-manual.html', make);
    const label = t('bomb.manual.save', 'Save the manual');
    return [{ id: 'paper', label, keys: ['f3'], run, prominent: true }];
  }
}
