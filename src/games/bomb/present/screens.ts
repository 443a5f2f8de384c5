import type { GameEvent } from '../../../engine/game.ts';
import { listed } from '../../../engine/text.ts';
import type { Command, Key } from '../../../ui/commands.ts';
import type {
  Message,
  Pointer,
  Presenter,
  Signal,
  StatusItem,
  Summary,
} from '../../../ui/presenter.ts';
import { manualAsHtml } from '../manual/html.ts';
import { printedManual } from '../manual/printed.ts';
import type { BombTypes } from '../types.ts';
import { Chat, type ChatScene } from './chat.ts';
import { Coach } from './coach.ts';
import { BombPresenter } from './presenter.ts';
import { type Report, reportOf, statusOf, summaryOf } from './report.ts';
import { hasBomb, type Scene, type Target } from './scene.ts';

export type ScreenTarget = Target | { kind: 'say'; text: string };

export interface Screen extends Scene {
  /** Only in a room. */
  chat: ChatScene | undefined;
  /** While the debrief is open. */
  report: Report | undefined;
}

const POST_MESSAGES = {
  reader: 'Ask what the coordinator sees, and tell them what to send. Type to chat.',
  spectator: 'Only the coordinator sees the bomb, and only the readers the manual.',
};

/** The desk, and all that the modes add to it: results, debrief, chat and the offer of training. */
export class BombScreens
  extends BombPresenter
  implements Presenter<BombTypes, Screen, ScreenTarget>
{
  private readonly chat = new Chat(this.stage);
  private readonly coach = new Coach(this.stage);
  private wantsChat = false;
  private wantsDebrief = false;
  private firstMistake = 0;

  override scene(): Screen {
    const view = this.stage.view();
    const { lines, draft } = this.chat;
    const chat = { lines, draft, hasKeys: this.isChatting(), canSpeak: view.role !== 'spectator' };
    const debrief = this.wantsDebrief ? view.debrief : null;
    return {
      ...super.scene(),
      chat: this.isInRoom() ? chat : undefined,
      report: debrief ? reportOf(view, debrief, this.firstMistake) : undefined,
    };
  }

  status(): StatusItem[] {
    return statusOf(this.stage.view());
  }

  summary(): Summary {
    return { ...summaryOf(this.stage.view()), offers: ['debrief', 'train'] };
  }

  override message(): Message | undefined {
    const { role, status } = this.stage.view();
    if (status !== 'ticking' || role === 'solo' || role === 'coordinator') return super.message();
    return { text: POST_MESSAGES[role], colour: 'muted' };
  }

  override commands(): Command[] {
    const view = this.stage.view();
    const isOver = view.status !== 'ticking';
    const desk = hasBomb(view) && !isOver ? super.commands() : this.book.commands();
    return [
      ...(isOver ? this.debriefCommands() : this.chatCommands()),
      ...desk,
      ...this.paperCommands(),
      ...this.trainingOffer(),
    ];
  }

  override key(key: Key): boolean {
    if (!this.isChatting()) return super.key(key);
    const isSearching = this.book.scene().query !== null;
    const startsSearch = key === '/' && !this.chat.draft && this.stage.view().rules !== null;
    if (isSearching || startsSearch) return super.key(key);
    if (key === 'enter') this.wantsChat = false;
    return this.chat.key(key);
  }

  override paste(text: string): void {
    if (this.isChatting() && this.book.scene().query === null) this.chat.type(text);
    else super.paste(text);
  }

  override point({ target, ...pointer }: Pointer<ScreenTarget>): void {
    if (target?.kind !== 'say') super.point({ ...pointer, target });
    else if (pointer.phase === 'press') this.chat.say(target.text);
  }

  override changed(events: readonly GameEvent[]): void {
    super.changed(events);
    this.coach.watch(events);
  }

  signalled(signal: Signal): void {
    this.chat.hear(signal);
  }

  private isInRoom(): boolean {
    return Boolean(this.stage.view().twists.readers);
  }

  /** A reader has nothing else to type. */
  private isChatting(): boolean {
    const { role, status } = this.stage.view();
    return status === 'ticking' && (role === 'reader' || this.wantsChat);
  }

  private chatCommands(): Command[] {
    if (!this.isInRoom() || this.stage.view().role !== 'coordinator') return [];
    const run = (): void => {
      this.wantsChat = !this.wantsChat;
    };
    return [{ id: 'chat', label: this.wantsChat ? 'Command line' : 'Chat', keys: ['tab'], run }];
  }

  private paperCommands(): Command[] {
    const { role, ruleSeed } = this.stage.view();
    if (role !== 'coordinator' || ruleSeed === null) return [];
    const make = async (): Promise<string> => manualAsHtml(printedManual(ruleSeed));
    const run = (): void => this.stage.exportFile('bomb-manual.html', make);
    return [{ id: 'paper', label: 'Save the manual', keys: ['f3'], run, prominent: true }];
  }

  private debriefCommands(): Command[] {
    const run = (): void => {
      this.wantsDebrief = !this.wantsDebrief;
    };
    const label = this.wantsDebrief ? 'Board' : 'Debrief';
    const toggle = { id: 'debrief', label, keys: ['d'], run, prominent: true, forWatchers: true };
    const count = this.stage.view().debrief?.mistakes.length ?? 0;
    if (!this.wantsDebrief || count < 2) return [toggle];
    const scroll = (key: Key, name: string, step: number): Command => ({
      id: `errors-${key}`,
      label: name,
      keys: [key, `wheel-${key}`],
      run: () => {
        this.firstMistake = Math.max(0, Math.min(count - 1, this.firstMistake + step));
      },
      prominent: true,
      forWatchers: true,
      group: { keys: '↑↓', label: 'Errors' },
    });
    return [toggle, scroll('up', 'Earlier errors', -1), scroll('down', 'Later errors', 1)];
  }

  /** Made all through training, and after any other game. */
  private trainingOffer(): Command[] {
    const { twists, status, types } = this.stage.view();
    const weakest = this.coach.weakest();
    const isTicking = status === 'ticking';
    const isTrainingThem = twists.explains && types.every((type) => weakest.includes(type));
    if (weakest.length === 0 || this.isInRoom()) return [];
    if (isTicking && (!twists.explains || isTrainingThem)) return [];
    const run = (): void => this.stage.restart({ mode: 'training', types: weakest.join(',') });
    const label = `Train ${listed(weakest, 'and')}`;
    return [{ id: 'train', label, keys: ['f2'], run, prominent: true }];
  }
}
