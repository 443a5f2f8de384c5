// Lets a screen play one match of a room. The server has the clock, so nothing is due or paused here.
import type { GameEvent, GameTypes, Viewer } from '../../engine/game.ts';
import type {
  Driver,
  DriverListener,
  Invitation,
  RoomAccess,
  RoomMember,
  Signal,
  Standing,
} from '../../runtime/drivers/driver.ts';
import type { SentSignal } from '../protocol.ts';
import type { RoomClient } from './client.ts';

export class RemoteDriver implements Driver {
  private others: { of: RoomMember[]; list: RoomMember[] } | undefined;
  private unsubscribe: (() => void) | undefined;
  /** Kept, because the client drops its view when the room goes back to waiting. */
  private lastView: unknown;
  private lastKept = 0;

  readonly room: RoomAccess;

  constructor(
    private readonly client: RoomClient,
    lobby?: Readonly<Pick<RoomAccess, 'invitation' | 'closing'>>,
  ) {
    const signal: RoomAccess['signal'] = (kind, data) => client.signal(kind, data);
    this.room = {
      others: () => this.otherMembers(),
      signal,
      get invitation(): Invitation | undefined {
        return lobby?.invitation;
      },
      get closing(): RoomAccess['closing'] {
        return lobby?.closing;
      },
    };
  }

  start(listener: DriverListener<GameTypes>): void {
    const changed = (events: readonly GameEvent[]): void => {
      listener.changed(events);
      for (const signal of this.newlyKept()) listener.signalled?.(this.heard(signal));
    };
    this.unsubscribe = this.client.subscribe({
      changed,
      refused: (reason, action) => action !== undefined && listener.refused(action, reason),
      signalled: (signal) => listener.signalled?.(this.heard(signal)),
    });
    changed([]);
  }

  view(): unknown {
    this.lastView = this.client.view ?? this.lastView;
    return this.lastView;
  }

  viewer(): Viewer {
    return this.client.me.seat ?? 'spectator';
  }

  elapsed(): number {
    return this.client.elapsed;
  }

  isOver(): boolean {
    return this.client.lobby.phase === 'over';
  }

  standing(): Standing {
    const { mostSeats, waitingOn, results } = this.client.lobby;
    return { seats: mostSeats, waitingOn, results };
  }

  act(action: unknown): void {
    if (!this.isOver()) this.client.act(action);
  }

  dueIn(): undefined {}

  advance(): void {}

  setPaused(): void {}

  close(): void {
    this.unsubscribe?.();
  }

  private otherMembers(): readonly RoomMember[] {
    const { members } = this.client.lobby;
    if (this.others?.of !== members) {
      const { me } = this.client;
      this.others = { of: members, list: members.filter((member) => member !== me) };
    }
    return this.others.list;
  }

  private newlyKept(): SentSignal[] {
    const kept = Object.entries(this.client.lobby.signals);
    const fresh = kept.filter(([number]) => Number(number) > this.lastKept);
    this.lastKept = Number(fresh.at(-1)?.[0] ?? this.lastKept);
    return fresh.map(([, signal]) => signal);
  }

  private heard({ from, name, kind, data }: SentSignal): Signal {
    return { from, name, kind, data, isOwn: from === this.client.me.id };
  }
}
