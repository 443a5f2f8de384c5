// A room's state, and the writing of the events that change it. Events are written in batches,
// each as one entry, so an action and its number are kept together or not at all.

import { firstEntry } from './format.ts';
import { applyEvent, newState, type RoomEvent, type RoomState } from './state.ts';
import { type Lease, RoomLostError } from './store.ts';

/** A journal is written afresh once its events are longer than this and than its first entry. */
const LEAST_REWRITE_LENGTH = 256 * 1024;
const RETRY_MS = 5000;

interface JournalListener {
  /** The last chance to record what belongs in this batch. */
  beforeWrite(): void;
  /** Writing has begun to fail, or works again. */
  savingChanged(error: unknown): void;
  lost(): void;
}

export class Journal {
  listener: JournalListener | undefined;
  /** Writes fail, and play goes on without them. */
  isFailing = false;
  /** As JSON, since the objects in an event may change later. */
  private unwritten: string[] = [];
  private isWriting = false;
  /** There was a flush during the write that is under way, so another must follow. */
  private isBehind = false;
  /** Callbacks for the latest flush's write. */
  private waiting: (() => void)[] = [];
  /** How much more may be appended. Below 0, the next write replaces the journal. */
  private spareLength = -1;
  private retry: ReturnType<typeof setTimeout> | undefined;

  /** With no lease nothing is written. */
  constructor(
    private lease?: Lease,
    readonly state: RoomState = newState(),
  ) {
    if (!lease) return;
    lease.onLost = () => this.lose();
    lease.onBehind = () => this.rewrite();
  }

  /** Whether all that was flushed has been dealt with. */
  get isSettled(): boolean {
    return !this.isWriting;
  }

  record(event: RoomEvent): void {
    // Files are large, so the old ones are not kept beside the new.
    if (event.type === 'files') this.spareLength = -1;
    if (this.lease && this.spareLength >= 0) this.unwritten.push(JSON.stringify(event));
    applyEvent(this.state, event);
  }

  /** Writes what has been recorded, as soon as any write that is under way has ended. */
  flush(): void {
    if (this.isWriting) {
      if (!this.isBehind) this.waiting = [];
      this.isBehind = true;
      return;
    }
    this.listener?.beforeWrite();
    if (!this.lease || this.retry || (this.unwritten.length === 0 && this.spareLength >= 0)) return;
    try {
      const writing = this.write(this.lease);
      if (writing) this.follow(writing, this.waiting);
      else this.succeeded();
    } catch (error) {
      this.failed(error);
    }
  }

  /** Calls back, in order, once all that was flushed is written, or cannot be. */
  afterFlush(callback: () => void): void {
    if (this.isWriting) this.waiting.push(callback);
    else callback();
  }

  written(): Promise<void> {
    this.flush();
    return new Promise((resolve) => this.afterFlush(resolve));
  }

  /** Writes the rest, and leaves the journal for the next server. */
  async release(): Promise<void> {
    clearTimeout(this.retry);
    this.retry = undefined;
    await this.written();
    await this.takeLease()?.release();
  }

  async remove(): Promise<void> {
    const lease = this.takeLease();
    if (this.isWriting) await this.written();
    await lease?.remove();
  }

  private rewrite(): void {
    clearTimeout(this.retry);
    this.retry = undefined;
    this.spareLength = -1;
    this.flush();
  }

  private write(lease: Lease): Promise<void> | void {
    const events = this.unwritten;
    this.unwritten = [];
    if (this.spareLength < 0) {
      const entry = firstEntry(this.state);
      this.spareLength = Math.max(LEAST_REWRITE_LENGTH, entry.length);
      return lease.replace(entry);
    }
    const entry = `[${events.join()}]`;
    this.spareLength -= entry.length;
    return lease.append(entry);
  }

  private async follow(writing: Promise<void>, callbacks: (() => void)[]): Promise<void> {
    this.isWriting = true;
    await writing.then(
      () => this.succeeded(),
      (error) => this.failed(error),
    );
    for (const callback of callbacks) callback();
    callbacks.length = 0;
    this.isWriting = false;
    if (!this.isBehind) return;
    this.isBehind = false;
    this.flush();
    if (!this.isWriting) for (const callback of this.waiting.splice(0)) callback();
  }

  private succeeded(): void {
    if (!this.isFailing) return;
    this.isFailing = false;
    this.listener?.savingChanged(undefined);
  }

  private failed(error: unknown): void {
    if (error instanceof RoomLostError) this.lose();
    if (!this.lease) return;
    this.spareLength = -1;
    this.retry = setTimeout(() => {
      this.retry = undefined;
      this.flush();
    }, RETRY_MS);
    if (this.isFailing) return;
    this.isFailing = true;
    this.listener?.savingChanged(error);
  }

  private lose(): void {
    if (this.takeLease()) this.listener?.lost();
  }

  private takeLease(): Lease | undefined {
    const { lease } = this;
    this.lease = undefined;
    clearTimeout(this.retry);
    return lease;
  }
}
