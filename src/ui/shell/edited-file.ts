// A kept file while it is open in an editor. It saves soon after each change, and never over what
// another tab has saved meanwhile.
import { errorText } from '../../engine/errors.ts';
import { msg, type Text } from '../../engine/messages.ts';
import type { KeptFiles, Label } from '../../storage/kept-files.ts';
import type { CollectionFormat } from '../collection.ts';
import type { Platform } from './platform.ts';

const SAVE_DELAY_MS = 400;

interface Host extends Pick<Platform, 'after' | 'redraw'> {
  /** The changes have gone to a copy, which is the open file from now on. */
  copied(notice: Text): void;
}

export class EditedFile<Content = unknown> {
  /** Why the last save failed. */
  problem: Text | undefined;
  /** Rises whenever another tab's content takes the place of ours. */
  reloads = 0;

  private saved: Content;
  private queue = Promise.resolve();
  private cancelTimer: (() => void) | undefined;

  constructor(
    private readonly files: KeptFiles,
    private readonly format: CollectionFormat<Content>,
    private readonly host: Host,
    public label: Label,
    public content: Content,
  ) {
    this.saved = content;
  }

  get isSaved(): boolean {
    return this.saved === this.content;
  }

  /** `content` is a new value: the old one is not changed in place. */
  change(content: Content): void {
    this.content = content;
    this.cancelTimer ??= this.host.after(SAVE_DELAY_MS, () => this.sync());
    this.host.redraw();
  }

  /** Saves our changes or, if there are none, takes up another tab's. Never rejects. */
  sync(): Promise<void> {
    this.cancelTimer?.();
    this.cancelTimer = undefined;
    return this.inTurn(() => (this.isSaved ? this.reload() : this.save())).catch((error) => {
      this.problem = errorText(error);
    });
  }

  /** Throws `InputError`. */
  async rename(name: string): Promise<void> {
    await this.sync();
    await this.inTurn(async () => {
      await this.files.rename(this.label.id, name);
      this.label = await this.files.labelOrRefuse(this.label.id);
    });
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work).finally(() => this.host.redraw());
    this.queue = done.catch(() => {});
    return done;
  }

  private async save(): Promise<void> {
    const { content, label } = this;
    const count = this.format.count(content);
    const stored = await this.files.label(label.id);
    if (!stored || stored.revision === label.revision) {
      this.label = await this.files.save({ ...label, count, content });
    } else {
      this.label = await this.files.add(label.name, content, count);
      const notice = msg(
        'kept.conflict',
        '{name} was changed in another tab. Your changes here are now kept as {copy}.',
        { name: stored.name, copy: this.label.name },
      );
      this.host.copied(notice);
    }
    this.saved = content;
    this.problem = undefined;
  }

  private async reload(): Promise<void> {
    this.problem = undefined;
    const stored = await this.files.label(this.label.id);
    if (!stored || stored.revision === this.label.revision) return;
    const { content, ...label } = await this.files.open(stored.id);
    // Typing may have begun while it was read.
    if (!this.isSaved) return;
    this.content = this.saved = this.format.parse(content);
    this.label = label;
    this.reloads++;
  }
}
