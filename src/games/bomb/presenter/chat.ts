// Co-op's text chat.

import { lineToDrop, MOST_CHAT_LENGTH } from '../../../engine/room.ts';
import type { Signal } from '../../../runtime/drivers/driver.ts';
import type { Command, Key } from '../../../ui/commands.ts';
import { t } from '../../../ui/language.ts';
import { shownName } from '../../../ui/player-names.ts';
import type { Session } from '../../../ui/presenter.ts';
import { TextFieldModel } from '../../../ui/widgets/text-field.ts';
import type { BombTypes } from '../rules/types.ts';

const LINES_KEPT = 50;

interface ChatLine {
  id: number;
  from: number;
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

export class Chat {
  readonly draft = new TextFieldModel(MOST_CHAT_LENGTH);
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
    const { draft, hasKeys } = this;
    const you = t('bomb.you', 'You');
    const lines = this.lines.map((line) => ({
      ...line,
      name: line.isOwn ? you : shownName(line.name),
    }));
    return { lines, draft: draft.text, hasKeys, canSpeak: role !== 'spectator' };
  }

  commands(): Command[] {
    const { role, status, twists } = this.session.view();
    if (!twists.readers || role !== 'coordinator' || status !== 'ticking') return [];
    const run = (): void => {
      this.isWanted = !this.isWanted;
    };
    const label = this.isWanted ? t('bomb.chat.leave', 'Command line') : t('bomb.chat', 'Chat');
    return [{ id: 'chat', label, keys: ['tab'], run }];
  }

  /** Returns whether the key was one for writing with. */
  key(key: Key): boolean {
    if (key === 'enter') this.say();
    else if (key === 'delete') this.draft.set('');
    else return this.draft.key(key);
    return true;
  }

  /** The keys stay here for the next line, unless there was nothing to say. */
  say(): void {
    const text = this.draft.text.trim();
    if (text) this.session.room?.signal('chat', text);
    else this.leave();
    this.draft.set('');
  }

  leave(): void {
    this.isWanted = false;
  }

  hear({ from, name, isOwn, kind, data }: Signal): void {
    if (kind !== 'chat') return;
    const id = (this.lines.at(-1)?.id ?? 0) + 1;
    const lines = [...this.lines, { id, from, name, text: String(data), isOwn }];
    const dropped = lines.length > LINES_KEPT && lineToDrop(lines);
    this.lines = lines.filter((line) => line !== dropped);
  }
}
