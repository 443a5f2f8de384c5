// Unfinished games, replays, records and reports, kept in a `Store`. Every game has files of its
// own, so two copies that run at once need no lock, and a failed write cannot harm an earlier game.
import * as v from 'valibot';
import { errorText, InputError } from '../engine/errors.ts';
import { msg } from '../engine/messages.ts';
import { parser } from '../engine/parse.ts';
import { NewerFormat, parseReplay, type Replay } from '../engine/replay.ts';
import { gameOf, newestFirst } from './ids.ts';
import {
  type Category,
  categorise,
  type GameRecord,
  MARKS_SCHEMA,
  parseRecord,
} from './records.ts';
import type { Folder, Store } from './store.ts';

export const MOST_SAVES = 20;
export const MOST_REPLAYS = 1000;
/** Pruning reads every record, so it waits until this many are over. */
const PRUNING_SLACK = 50;
const PROGRESS_VERSION = 2;
const ATTACHMENTS_VERSION = 1;

/** What a replay lacks to be carried on. */
export interface Progress {
  elapsed: number;
  marks: string[];
  daily?: string;
}

/** A file that a game was started with. `content` is what its option read from it. */
export type Attachment = { name: string; content: unknown };
/** By option key. */
export type Attachments = Record<string, Attachment>;

export interface Save {
  replay: Replay;
  progress: Progress;
  attachments: Attachments;
}

const parseProgress = parser<Progress>(
  msg('save.name', 'save'),
  v.object({
    version: v.optional(v.literal(PROGRESS_VERSION)),
    elapsed: v.number(),
    marks: MARKS_SCHEMA,
    daily: v.optional(v.string()),
  }),
);

const parseAttachments = parser<{ files: Attachments }>(
  msg('save.attachment', 'attachment'),
  v.object({
    version: v.literal(ATTACHMENTS_VERSION),
    files: v.record(v.string(), v.object({ name: v.string(), content: v.unknown() })),
  }),
);

function parseSave(text: string, attached: string | undefined): Save {
  const replay = parseReplay(text);
  const { progress } = JSON.parse(text);
  const files = attached ? JSON.parse(attached) : undefined;
  if (progress?.version > PROGRESS_VERSION || files?.version > ATTACHMENTS_VERSION) {
    throw new NewerFormat(
      msg('save.newer', 'That save is from a newer Tickcade. Update to open it.'),
    );
  }
  const attachments = attached ? parseAttachments(files).files : {};
  return { replay, progress: parseProgress(progress), attachments };
}

/** Who a player really is, as the teacher has put it right. Null deletes them. */
export type Correction = { name: string; pupil: string | null } | null;

export interface StoredReport {
  /** Names the match, so that a host who reloads carries on with the same report. */
  source: string;
  /** The game's own. */
  content: unknown;
  /** The name of the file that was played, such as a question bank. */
  file?: string;
  classId?: string;
  /** For each of the content's players, their id in that class, or null for a guest. */
  pupils?: (string | null)[];
  /** For each of the content's players. */
  seats?: number[];
  /** By seat. They are already made, and are kept for a room that drafts this report again. */
  corrections?: Record<string, Correction>;
}

export const parseStoredReport = parser<StoredReport>(
  msg('report.name', 'report'),
  v.object({
    version: v.literal(1),
    source: v.string(),
    content: v.unknown(),
    file: v.optional(v.string()),
    classId: v.optional(v.string()),
    pupils: v.optional(v.array(v.nullable(v.string()))),
    seats: v.optional(v.array(v.number())),
    corrections: v.optional(
      v.record(
        v.string(),
        v.nullable(v.object({ name: v.string(), pupil: v.nullable(v.string()) })),
      ),
    ),
  }),
);

export class GameStorage {
  /** Ids of the unfinished games, newest first, as of the last `refresh`. */
  saves: string[] = [];

  /**
   * Only the files of `games` are ever pruned: the player cannot open those of any other. In those
   * named in `byScore`, a higher score beats a win.
   */
  constructor(
    private readonly store: Store,
    private readonly games: readonly string[] = [],
    private readonly byScore: readonly string[] = [],
  ) {}

  async refresh(): Promise<void> {
    this.saves = await this.list('saves');
  }

  /** A save is a replay with one more member, so it can be watched as well. */
  save(id: string, replay: Replay, progress: Progress): Promise<void> {
    return this.store.write(
      'saves',
      id,
      JSON.stringify({ ...replay, progress: { ...progress, version: PROGRESS_VERSION } }),
    );
  }

  /** Written once, apart from the save, because a question bank may be large. */
  attach(id: string, files: Attachments): Promise<void> {
    return this.store.write(
      'attachments',
      id,
      JSON.stringify({ version: ATTACHMENTS_VERSION, files }),
    );
  }

  async hasAttachments(id: string): Promise<boolean> {
    return (await this.list('attachments')).includes(id);
  }

  /** Throws `InputError`, and sets the save aside if it is damaged. */
  async load(id: string): Promise<Save> {
    const text = await this.read('saves', id);
    await this.refuseIfFinished(id);
    const attached = await this.store.read('attachments', id);
    try {
      return parseSave(text, attached);
    } catch (error) {
      throw error instanceof NewerFormat ? error : await this.setAside(id);
    }
  }

  /** Only looks: a damaged save stays until the player asks for it, and can be told. */
  async peek(id: string): Promise<Save> {
    const text = await this.read('saves', id);
    await this.refuseIfFinished(id);
    return parseSave(text, await this.store.read('attachments', id));
  }

  /** Keeps a damaged save under a name that is no id, so no list has it. Gives the error to show. */
  async setAside(id: string): Promise<InputError> {
    for (const folder of ['saves', 'attachments'] as const) {
      const text = await this.store.read(folder, id);
      if (text !== undefined) await this.store.write(folder, `${id}.damaged`, text);
    }
    await this.discard(id);
    await this.refresh();
    return new InputError(
      msg('save.setAside', 'The save {id} is damaged, and was set aside.', { id }),
    );
  }

  async discard(id: string): Promise<void> {
    await this.store.remove('saves', id);
    await this.store.remove('attachments', id);
  }

  async pruneSaves(): Promise<void> {
    for (const id of (await this.prunable('saves')).slice(MOST_SAVES)) await this.discard(id);
  }

  /** The save goes last, so a failure or a crash on the way leaves the game to be finished again. */
  async finish(record: GameRecord, replay: Replay): Promise<void> {
    await this.store.write('replays', record.id, JSON.stringify(replay));
    await this.store.write('records', record.id, JSON.stringify(record));
    await this.discard(record.id);
    await this.pruneReplays();
  }

  async replay(id: string): Promise<Replay> {
    return parseReplay(await this.read('replays', id));
  }

  async replayIds(): Promise<Set<string>> {
    return new Set(await this.list('replays'));
  }

  recordIds(game?: string): Promise<string[]> {
    return this.list('records', game);
  }

  async records(game?: string): ReturnType<GameStorage['readRecords']> {
    return this.readRecords(await this.recordIds(game));
  }

  /** Those that cannot be read are left where they are, and counted. */
  async readRecords(ids: string[]): Promise<{ records: GameRecord[]; unreadable: string[] }> {
    const records: GameRecord[] = [];
    const unreadable: string[] = [];
    const reading = ids.map((id) =>
      this.read('records', id)
        .then((text) => records.push({ ...parseRecord(JSON.parse(text)), id }))
        .catch(() => unreadable.push(id)),
    );
    await Promise.all(reading);
    return { records, unreadable };
  }

  categorise(records: readonly GameRecord[]): Category[] {
    return categorise(records, this.byScore);
  }

  /** The saves of one game that can be read, but for these. Their files are left out. */
  async otherSaves(game: string, except: readonly (string | undefined)[]): Promise<Save[]> {
    const ids = (await this.list('saves', game)).filter((id) => !except.includes(id));
    const reading = ids.map((id) =>
      this.read('saves', id)
        .then((text) => parseSave(text, undefined))
        .catch(() => []),
    );
    return (await Promise.all(reading)).flat();
  }

  saveReport(id: string, report: StoredReport): Promise<void> {
    return this.store.write('reports', id, JSON.stringify({ version: 1, ...report }));
  }

  reportIds(game?: string): Promise<string[]> {
    return this.list('reports', game);
  }

  /** Throws `InputError`. */
  async report(id: string): Promise<StoredReport> {
    const text = await this.read('reports', id);
    try {
      return parseStoredReport(JSON.parse(text));
    } catch (error) {
      throw new InputError(
        msg('report.damaged', 'This report is damaged, or from a newer Tickcade. {cause}', {
          cause: errorText(error),
        }),
      );
    }
  }

  removeReport(id: string): Promise<void> {
    return this.store.remove('reports', id);
  }

  /** A crash in `finish` can leave the save of a game that already has its record. */
  private async refuseIfFinished(id: string): Promise<void> {
    if (!(await this.store.read('records', id).catch(() => undefined))) return;
    await this.discard(id);
    await this.refresh();
    throw new InputError(msg('save.finished', 'That game was finished. Its replay is in Records.'));
  }

  private async pruneReplays(): Promise<void> {
    const ids = await this.prunable('replays');
    if (ids.length <= MOST_REPLAYS + PRUNING_SLACK) return;
    const { records, unreadable } = await this.records();
    const kept = new Set([...this.categorise(records).map(({ best }) => best?.id), ...unreadable]);
    for (const id of ids.slice(MOST_REPLAYS)) {
      if (!kept.has(id)) await this.store.remove('replays', id);
    }
  }

  private async prunable(folder: Folder): Promise<string[]> {
    return (await this.list(folder)).filter((id) => this.games.includes(gameOf(id) ?? ''));
  }

  /** A folder that cannot be listed counts as empty. The player is told when a write fails. */
  private async list(folder: Folder, game?: string): Promise<string[]> {
    return newestFirst(await this.store.list(folder).catch(() => []), game);
  }

  private async read(folder: Folder, id: string): Promise<string> {
    const text = await this.store.read(folder, id).catch((error) => {
      const cause = errorText(error);
      throw new InputError(msg('save.unreadable', 'That game cannot be read: {cause}.', { cause }));
    });
    if (text === undefined)
      throw new InputError(msg('save.gone', 'That game is no longer stored here.'));
    return text;
  }
}
