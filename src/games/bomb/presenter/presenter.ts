import type { GameEvent } from '../../../engine/game.ts';
import type { Signal } from '../../../runtime/drivers/driver.ts';
import type { Command, Key } from '../../../ui/commands.ts';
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
import type { BombTypes, Post } from '../rules/types.ts';
import { Tension } from './animation.ts';
import { Chat } from './chat.ts';
import { Desk } from './controls.ts';
import { Debriefing } from './debriefing.ts';
import { endingOf, newsOf } from './notices.ts';
import type { Scene, Target } from './scene.ts';
import { statusOf, summaryOf } from './status.ts';
import { Coach } from './training-offer.ts';

const POST_MESSAGES: Partial<Record<Post, string>> = {
  reader: 'Ask what the coordinator sees, and tell them what to send. Type to chat.',
  spectator: 'Only the coordinator sees the bomb, and only the readers the manual.',
};

/** Search and help, which a reader's chat takes only in the middle of a line. */
const READER_KEYS = ['/', '?'];

/** Joins the parts of the screen, and decides which of them gets the input. */
export class BombPresenter implements Presenter<BombTypes, Scene, Target> {
  private readonly desk: Desk;
  private readonly chat: Chat;
  private readonly coach: Coach;
  private readonly debriefing: Debriefing;
  private readonly tension: Tension;
  private post: Post;

  constructor(private readonly session: Session<BombTypes>) {
    this.desk = new Desk(session);
    this.chat = new Chat(session);
    this.coach = new Coach(session);
    this.debriefing = new Debriefing(session);
    this.tension = new Tension(session);
    this.post = session.view().role;
  }

  scene(): Scene {
    return {
      ...this.desk.scene(),
      tension: this.tension.scene(),
      chat: this.chat.scene(),
      report: this.debriefing.report(),
    };
  }

  status(): StatusItem[] {
    return statusOf(this.session.view());
  }

  summary(): Summary {
    return { ...summaryOf(this.session.view()), offers: ['debrief', 'train'] };
  }

  message(): Notice | undefined {
    const view = this.session.view();
    const text = POST_MESSAGES[view.role];
    return endingOf(view) ?? (text ? { text, colour: 'muted' } : this.desk.message());
  }

  commands(): Command[] {
    return [
      ...this.debriefing.commands(),
      ...this.chat.commands(),
      ...(this.debriefing.report() ? [] : this.desk.commands()),
      ...this.paperCommands(),
      ...this.coach.commands(),
    ];
  }

  key(key: Key): boolean {
    if (this.debriefing.report()) return false;
    const isCommand =
      this.session.view().role === 'reader' && !this.chat.draft.text && READER_KEYS.includes(key);
    return this.isChatting() && !isCommand ? this.chat.key(key) : this.desk.key(key);
  }

  paste(text: string): void {
    if (this.isChatting()) this.chat.draft.type(text);
    else this.desk.paste(text);
  }

  point({ phase, button, target }: Pointer<Target>): void {
    if (phase !== 'press' || button !== 'left' || !target) return;
    if (target.kind === 'say') this.chat.say();
    else if (target.kind === 'chat') this.chat.draft.set(target.text);
    else this.desk.press(target);
  }

  changed(events: readonly GameEvent[]): void {
    const view = this.session.view();
    const news = newsOf(events, view, this.post);
    if (news) this.session.notify(news);
    this.post = view.role;
    this.tension.changed(events);
    this.desk.changed();
    this.coach.watch(events);
  }

  refused(): void {
    this.desk.refused();
  }

  signalled(signal: Signal): void {
    this.chat.hear(signal);
  }

  frameMs(): number | undefined {
    return this.tension.frameMs();
  }

  advance(ms: number): void {
    this.tension.advance(ms);
  }

  private isChatting(): boolean {
    return this.chat.hasKeys && !this.desk.isSearching;
  }

  private paperCommands(): Command[] {
    const { role, ruleSeed } = this.session.view();
    if (role !== 'coordinator' || ruleSeed === null) return [];
    const make = async (): Promise<string> => manualAsHtml(printedManual(ruleSeed));
    const run = (): void => this.session.exportFile('bomb-manual.html', make);
    return [{ id: 'paper', label: 'Save the manual', keys: ['f3'], run, prominent: true }];
  }
}
