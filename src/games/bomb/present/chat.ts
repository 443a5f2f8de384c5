import { MOST_CHAT_LENGTH } from '../../../engine/room.ts';
import { plainLine } from '../../../engine/text.ts';
import type { Signal } from '../../../runtime/drivers/driver.ts';
import { type Command, type Key, typedText } from '../../../ui/commands.ts';
import type { Session } from '../../../ui/presenter.ts';
import type { BombTypes } from '../types.ts';

const LINES_KEPT = 50;

interface ChatLine {
  id: number;
  name: string;
  text: string;
  isOwn: boolean;
}

export interface ChatScene {
  lines: readonly ChatLine[];
  draft: string;
  /** Whether typing goes here. */
  hasKeys: boolean;
  canSpeak: boolean;
}

/** Co-op's text chat. */
export class Chat {
  draft = '';
  private lines: ChatLine[] = [];
  private isWanted = false;

  constructor(private readonly session: Session<BombTypes>) {}

  /** A reader has nothing else to type. */
  get hasKeys(): boolean {
    const { role, status } = this.session.view();
    return status === 'ticking' && (role === 'reader' || (role === 'coordinator' && this.isWanted));
  }

  scene(): ChatScene | undefined {
    const { role, twists } = this.session.view();
    if (!twists.readers || role === 'solo') return undefined;
    const { lines, draft, hasKeys } = this;
    return { lines, draft, hasKeys, canSpeak: role !== 'spectator' };
  }

  commands(): Command[] {
    const { role, status, twists } = this.session.view();
    if (!twists.readers || role !== 'coordinator' || status !== 'ticking') return [];
    const run = (): void => {
      this.isWanted = !this.isWanted;
    };
    return [{ id: 'chat', label: this.isWanted ? 'Command line' : 'Chat', keys: ['tab'], run }];
  }

  type(text: string): void {
    const typed = this.draft + plainLine(text.slice(0, MOST_CHAT_LENGTH));
    this.draft = typed.slice(0, MOST_CHAT_LENGTH);
  }

  /** Returns whether the key was one for writing with. */
  key(key: Key): boolean {
    const text = typedText(key);
    if (text !== undefined) this.type(text);
    else if (key === 'backspace') this.draft = [...this.draft].slice(0, -1).join('');
    else if (key === 'delete' || key === 'ctrl-u') this.draft = '';
    else if (key === 'enter') this.sayDraft();
    else return false;
    return true;
  }

  say(words: string): void {
    const text = plainLine(words).trim().slice(0, MOST_CHAT_LENGTH);
    if (text) this.session.room?.signal('chat', text);
  }

  hear({ name, isOwn, kind, data }: Signal): void {
    if (kind === 'chat') this.add(isOwn ? 'You' : name, String(data), isOwn);
  }

  private sayDraft(): void {
    this.say(this.draft);
    this.draft = '';
    this.isWanted = false;
  }

  private add(name: string, text: string, isOwn: boolean): void {
    const id = (this.lines.at(-1)?.id ?? 0) + 1;
    this.lines = [...this.lines, { id, name, text, isOwn }].slice(-LINES_KEPT);
  }
}
