import type { GameEvent } from '../../engine/game.ts';
import { type Change, Mirror } from '../diff.ts';
import type { ServerMessage, Update } from '../protocol.ts';
import type { Line, Occupant } from './members.ts';
import type { Table } from './room.ts';
import type { Play } from './room-match.ts';
import { lobbyOf, type Outlook, outlookOf, replayFor, viewFor } from './visibility.ts';

/** A room rests this many times as long as its last update took, which caps its share of the CPU. */
const REST_FACTOR = 4;
const MOST_REST_MS = 100;
const MOST_EVENTS = 32;

/** What one line has been told. */
interface Reader {
  occupant: Occupant;
  acted: number;
  knowsLobby?: boolean;
  mirror?: Mirror;
  replay?: ServerMessage;
}

/** What one update has to say about one outlook on the match. */
interface News {
  mirror: Mirror;
  view: unknown;
  change: Change | undefined;
}

/** The one place where anything about a match leaves the server. */
export class Feed {
  private readonly readers = new Map<Line, Reader>();
  private readonly lobbyMirror = new Mirror();
  private readonly mirrors = new Map<Outlook, Mirror>();
  private play: Play | undefined;
  private events: string[] = [];
  private isLobbyStale = true;
  private isDue = false;
  private restUntil = 0;

  constructor(private readonly table: Table) {}

  add(line: Line, occupant: Occupant): void {
    this.readers.set(line, { occupant, acted: occupant.acted });
    this.lobbyChanged();
  }

  remove(line: Line): void {
    this.readers.delete(line);
    this.lobbyChanged();
  }

  lobbyChanged(): void {
    this.isLobbyStale = true;
    this.changed();
  }

  /** Changes that come close together go out as one update. */
  changed(events: readonly GameEvent[] = []): void {
    for (const { type } of events) if (this.events.length < MOST_EVENTS) this.events.push(type);
    if (this.isDue) return;
    this.isDue = true;
    const rest = this.restUntil - performance.now();
    if (rest > 1) setTimeout(this.publish, rest);
    else setImmediate(this.publish);
  }

  private readonly publish = (): void => {
    const began = performance.now();
    this.isDue = false;
    try {
      if (this.readers.size > 0) this.sendUpdates();
    } catch (error) {
      this.table.fail(error);
    }
    this.events = [];
    const now = performance.now();
    this.restUntil = now + Math.min(MOST_REST_MS, REST_FACTOR * (now - began));
  };

  private sendUpdates(): void {
    if (this.play !== this.table.play) this.mirrors.clear();
    this.play = this.table.play;
    const lobby = this.isLobbyStale ? lobbyOf(this.table) : undefined;
    const lobbyChange = lobby && this.lobbyMirror.changeTo(lobby);
    this.isLobbyStale = false;

    const told = new Map<Outlook, News>();
    for (const [line, reader] of this.readers) {
      const outlook = outlookOf(this.table, reader.occupant);
      const news = told.get(outlook) ?? this.newsOf(outlook, reader.occupant);
      told.set(outlook, news);
      const update = this.updateFor(reader, news, reader.knowsLobby ? lobbyChange : [lobby]);
      reader.knowsLobby = true;
      if (update) line.send(update);
      const replay = replayFor(this.table, reader.occupant);
      if (replay && replay !== reader.replay) line.send(replay);
      reader.replay = replay;
    }
  }

  private updateFor(reader: Reader, news: News, lobby: Change | undefined): Update | undefined {
    const view: Change | undefined = reader.mirror === news.mirror ? news.change : [news.view];
    const { acted } = reader.occupant;
    if (!lobby && !view && this.events.length === 0 && acted === reader.acted) return undefined;

    const update: Update = { type: 'update' };
    if (lobby) update.lobby = lobby;
    if (view) update.view = view;
    if (this.events.length > 0) update.events = this.events;
    if (this.play) update.ms = this.play.elapsed;
    if (acted !== reader.acted) update.acted = acted;
    reader.mirror = news.mirror;
    reader.acted = acted;
    return update;
  }

  private newsOf(outlook: Outlook, occupant: Occupant): News {
    const mirror = this.mirrors.get(outlook) ?? new Mirror();
    this.mirrors.set(outlook, mirror);
    const view = viewFor(this.table, occupant);
    return { mirror, view, change: mirror.changeTo(view) };
  }
}
