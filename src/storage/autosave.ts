import { errorText } from '../engine/errors.ts';
import { msg, type Text } from '../engine/messages.ts';
import type { Replay } from '../engine/replay.ts';
import { t, translate } from '../ui/language.ts';
import type { StatusItem } from '../ui/presenter.ts';
import type { Attachments, GameStorage, Progress } from './game-storage.ts';
import { newId } from './ids.ts';
import { beats, categorise, describeResult, type GameRecord } from './records.ts';

const AUTOSAVE_MS = 1000;

export interface SavedGame {
  game: string;
  attachments: Attachments;
  /** The save that this game carries on from. */
  replaces: string | undefined;
  /** Nothing, while there is nothing worth coming back to. */
  snapshot(): { replay: Replay; progress: Progress } | undefined;
  warn(text: Text): void;
}

/** Keeps one game safe: saves it as it goes, and files it when it ends. */
export class Autosave {
  /** New even for a resumed game, so that two copies resuming one save cannot overwrite each other. */
  readonly id: string;
  /** How the finished game compares with earlier ones. */
  ranking: StatusItem | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isNew = true;
  private ended = false;
  private failing = false;

  constructor(
    private readonly storage: GameStorage,
    private readonly kept: SavedGame,
  ) {
    this.id = newId(kept.game);
  }

  saveSoon(): void {
    if (!this.ended) this.timer ??= setTimeout(() => this.save(), AUTOSAVE_MS);
  }

  save(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const snapshot = this.ended ? undefined : this.kept.snapshot();
    if (!snapshot) return;
    const { storage, id, isNew } = this;
    const { attachments } = this.kept;
    const attaching = isNew && Object.keys(attachments).length > 0;
    const writes = Promise.all([
      attaching && storage.attach(id, attachments),
      storage.save(id, snapshot.replay, snapshot.progress),
    ]);
    this.watch(writes.then(() => (isNew ? this.dropOlderSaves() : this.restoreAttachments())));
  }

  finish(outcome: Omit<GameRecord, 'version' | 'id' | 'at'>, replay: Replay): void {
    if (this.ended) return;
    this.ended = true;
    const record: GameRecord = {
      version: 1,
      id: this.id,
      at: new Date().toISOString(),
      ...outcome,
    };
    const filing = this.storage.finish(record, replay);
    this.watch(filing.then(() => Promise.all([this.dropOlderSaves(), this.rank(record)])));
  }

  /** The player has given this game up for another. */
  abandon(): void {
    if (this.ended) return;
    this.ended = true;
    this.watch(this.storage.discard(this.id).then(() => this.dropOlderSaves()));
  }

  private async dropOlderSaves(): Promise<void> {
    this.isNew = false;
    if (this.kept.replaces) await this.storage.discard(this.kept.replaces);
    await this.storage.pruneSaves();
  }

  /** Another copy discards them when it carries on from our save. */
  private async restoreAttachments(): Promise<void> {
    const { attachments } = this.kept;
    if (Object.keys(attachments).length === 0) return;
    const areLost = !(await this.storage.hasAttachments(this.id));
    if (areLost && !this.ended) await this.storage.attach(this.id, attachments);
  }

  private async rank(record: GameRecord): Promise<void> {
    const { records } = await this.storage.records(record.game);
    const isThis = ({ id }: GameRecord): boolean => id === record.id;
    const category = categorise(records).find(({ history }) => history.some(isThis));
    const marks = category?.history.find(isThis)?.marks ?? [];
    if (marks.length > 0) {
      this.ranking = {
        label: t('results.noRecord', 'No record'),
        value: marks.join(', '),
        colour: 'muted',
      };
    } else if (category?.best && beats(category.best, record)) {
      this.ranking = {
        label: t('results.yourBest', 'Your best'),
        value: describeResult(category.best),
      };
    } else if (record.won || (category?.played ?? 0) > 1) {
      this.ranking = {
        label: t('results.record', 'Record'),
        value: t('results.newBest', 'A new best!'),
        colour: 'accent',
      };
    }
  }

  /** Trouble is reported once, and saving goes on being tried. */
  private watch(work: Promise<unknown>): void {
    work.then(
      () => {
        this.failing = false;
      },
      (error) => {
        const cause = errorText(error);
        const text = msg('save.failing', 'This game is not being saved: {cause}.', { cause });
        if (this.ended)
          this.ranking = {
            label: t('results.notSaved', 'Not saved'),
            value: translate(cause),
            colour: 'bad',
          };
        else if (!this.failing) this.kept.warn(text);
        this.failing = true;
      },
    );
  }
}
