// Saves one game as it goes, and stores its record and replay when it ends.
import { errorText } from '../engine/errors.ts';
import { msg, type Text } from '../engine/messages.ts';
import type { Replay } from '../engine/replay.ts';
import type { Attachments, GameStorage, Progress } from './game-storage.ts';
import { newId } from './ids.ts';
import { dealOf, type GameRecord, type Mark, repeatMark } from './records.ts';

const AUTOSAVE_MS = 1000;

interface SavedGame {
  game: string;
  attachments: Attachments;
  /** The save that this game carries on from. */
  replaces: string | undefined;
  /** The record of a game that is over already, and is only shown again. */
  finished: GameRecord | undefined;
  /** Nothing, while there is nothing worth coming back to. */
  snapshot(): { replay: Replay; progress: Progress } | undefined;
  warn(text: Text): void;
}

/** What became of a finished game. */
export type Ranking =
  | { kind: 'marked'; marks: string[] }
  | { kind: 'beaten'; best: GameRecord }
  | { kind: 'best' }
  | { kind: 'unsaved'; cause: Text };

export class Autosave {
  /** New even for a resumed game, so that two copies resuming one save cannot overwrite each other. */
  readonly id: string;
  ranking: Ranking | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isNew = true;
  private ended: boolean;
  private failing = false;

  constructor(
    private readonly storage: GameStorage,
    private readonly saved: SavedGame,
  ) {
    this.id = saved.finished?.id ?? newId(saved.game);
    this.ended = saved.finished !== undefined;
  }

  saveSoon(): void {
    if (!this.ended) this.timer ??= setTimeout(() => this.save(), AUTOSAVE_MS);
  }

  save(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const snapshot = this.ended ? undefined : this.saved.snapshot();
    if (!snapshot) return;
    const { storage, id, isNew } = this;
    const { attachments } = this.saved;
    const attaching = isNew && Object.keys(attachments).length > 0;
    const writes = Promise.all([
      attaching && storage.attach(id, attachments),
      storage.save(id, snapshot.replay, snapshot.progress),
    ]);
    this.track(writes.then(() => (isNew ? this.dropOlderSaves() : this.restoreAttachments())));
  }

  finish(outcome: Omit<GameRecord, 'version' | 'id' | 'at'>, replay: Replay): void {
    if (this.ended) return;
    this.ended = true;
    const record: GameRecord = {
      version: 2,
      id: this.id,
      at: new Date().toISOString(),
      ...outcome,
    };
    const storing = this.storage.finish(record, replay);
    this.track(storing.then(() => Promise.all([this.dropOlderSaves(), this.rank()])));
  }

  /** The marks that this game earns from another copy of it, finished or further on. */
  async marksFromCopies({ seed, actions }: Replay, daily: string | undefined): Promise<string[]> {
    const { records } = await this.storage.records(this.saved.game);
    const deal = dealOf({ seed, daily });
    if (records.some((record) => dealOf(record) === deal)) return [repeatMark(daily)];
    const saves = await this.storage.otherSaves(this.saved.game, [this.id, this.saved.replaces]);
    const copies = saves.filter(({ replay }) => replay.seed === seed);
    const isBehind = copies.some(({ replay }) => replay.actions.length > actions.length);
    return isBehind
      ? ['playedTwice' satisfies Mark]
      : copies.flatMap(({ progress }) => progress.marks);
  }

  async rank(): Promise<void> {
    const { records } = await this.storage.records(this.saved.game);
    const isThis = ({ id }: GameRecord): boolean => id === this.id;
    const category = this.storage.categorise(records).find(({ history }) => history.some(isThis));
    const record = category?.history.find(isThis);
    if (!category || !record) return;
    const { best, played } = category;
    if (record.marks.length > 0) this.ranking = { kind: 'marked', marks: record.marks };
    else if (best && !isThis(best)) this.ranking = { kind: 'beaten', best };
    else if (record.won || played > 1) this.ranking = { kind: 'best' };
  }

  /** Leaves the last save as it is. */
  stop(): void {
    this.ended = true;
  }

  /** The player has given this game up for another. */
  abandon(): void {
    if (this.ended) return;
    this.ended = true;
    this.track(this.storage.discard(this.id).then(() => this.dropOlderSaves()));
  }

  private async dropOlderSaves(): Promise<void> {
    this.isNew = false;
    if (this.saved.replaces) await this.storage.discard(this.saved.replaces);
    await this.storage.pruneSaves();
  }

  /** Another copy discards them when it carries on from our save. */
  private async restoreAttachments(): Promise<void> {
    const { attachments } = this.saved;
    if (Object.keys(attachments).length === 0) return;
    const areLost = !(await this.storage.hasAttachments(this.id));
    if (areLost && !this.ended) await this.storage.attach(this.id, attachments);
  }

  /** A failure is reported once, and the next save is still tried. */
  private track(work: Promise<unknown>): void {
    work.then(
      () => {
        this.failing = false;
      },
      (error) => {
        const cause = errorText(error);
        const text = msg('save.failing', 'This game is not being saved: {cause}.', { cause });
        if (this.ended) this.ranking = { kind: 'unsaved', cause };
        else if (!this.failing) this.saved.warn(text);
        this.failing = true;
      },
    );
  }
}
