// This process's rooms by code, and the way to those of other processes.
// Colyseus's match maker is global, so a process has one directory.

import { setTimeout as sleep } from 'node:timers/promises';
import { type IRoomCache, LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import { setLogger } from '@colyseus/core/Logger';
import { msg, type Text } from '../../engine/messages.ts';
import { causeOf } from '../../platform/node/files.ts';
import type { RoomConfig } from '../../rooms/host/config.ts';
import type { RoomEnvironment } from '../../rooms/host/environment.ts';
import { Room } from '../../rooms/host/room.ts';
import type { Journal } from '../../rooms/journal/journal.ts';
import { journalUnder } from '../../rooms/journal/keeping.ts';
import type { Lease } from '../../rooms/journal/store.ts';
import { type Admission, newCode } from '../../rooms/protocol.ts';
import { type Addresses, UNKNOWN_NETWORK } from './addresses.ts';
import type { Cluster } from './cluster.ts';
import {
  type AdmitRequest,
  type AdmitResult,
  ColyseusRoom,
  type SeatCredentials,
} from './colyseus-room.ts';
import { HttpError, SHUTTING_DOWN } from './http.ts';
import { LIMITS } from './limits.ts';
import { hostnameOf, type PagePolicy } from './page-policy.ts';
import { type Budgets, RoomShare } from './room-share.ts';
import type { StoredRooms } from './stored-rooms.ts';

const ROOM_TYPE = 'game';
/** How often a server in a cluster looks for rooms that another has given up. */
const TAKE_OVER_MS = 1000;
const NO_ANSWER = msg('server.roomSilent', 'The room does not answer. Try again in a moment.');

/** Where clients are sent, and so where pages may connect. */
export interface ServerReach {
  publicAddress: string | undefined;
  lanUrl: string | null;
  otherLanUrls: string[];
  policy: PagePolicy;
}

interface DirectoryOptions
  extends Omit<RoomEnvironment, keyof ServerReach | 'pool' | 'memory'>,
    ServerReach {
  cluster?: Cluster;
  stored: StoredRooms;
  addresses: Addresses;
  budgets: Budgets;
}

/** Colyseus logs every malformed frame, which would flood a log or spoil a host's screen. */
export function silenceColyseus(): void {
  const ignore = (): void => {};
  const silent = { debug: ignore, error: ignore, info: ignore, trace: ignore, warn: ignore };
  setLogger(process.env.TICKCADE_DEBUG ? console : silent);
}

export class RoomDirectory {
  readonly ready: Promise<void>;
  private readonly byCode = new Map<string, { room: Room; listing?: IRoomCache }>();
  private readonly restoring = new Map<string, Promise<void>>();
  private isClosing = false;

  constructor(private readonly options: DirectoryOptions) {
    const presence = options.cluster?.presence ?? new LocalPresence();
    // Leases say where each room is and which servers are alive, so Colyseus need not.
    matchMaker.setHealthChecksEnabled(false);
    this.ready = matchMaker.setup(presence, new LocalDriver(), options.publicAddress).then(() => {
      if (options.cluster) this.keepTakingOver();
      matchMaker.defineRoomType(ROOM_TYPE, ColyseusRoom);
      return matchMaker.accept();
    });
  }

  /** Opens it in this process, so that its files need not travel. */
  async open(config: RoomConfig, share: RoomShare): Promise<Room> {
    if (this.isClosing) throw new HttpError(503, SHUTTING_DOWN);
    if (this.byCode.size >= LIMITS.rooms && !share.address.isOwnMachine) {
      throw new HttpError(
        503,
        msg('server.full', 'This server is full: it holds {most} rooms.', { most: LIMITS.rooms }),
      );
    }
    share.limited.memory.requireSpare();
    const [code, lease] = await this.claimCode();
    const room = this.add(code, config, journalUnder(lease), share);
    if (this.isClosing) room.close(SHUTTING_DOWN);
    else {
      await this.unlessDown(() => this.list(room)).catch((error) => {
        room.close(NO_ANSWER);
        throw error;
      });
    }
    return room;
  }

  /** Brings back every room that has no owner, and gives their number. */
  async restoreAll(): Promise<number> {
    const before = this.count;
    for (const code of await this.options.stored.store.unowned()) await this.takeOver(code);
    return this.count - before;
  }

  private async keepTakingOver(): Promise<void> {
    while (!this.isClosing) {
      await sleep(TAKE_OVER_MS, undefined, { ref: false });
      // The heartbeat announces a Redis that fails.
      await this.restoreAll().catch(() => {});
    }
  }

  /** A whole class may ask at once, and all of them wait for the one restoring. */
  private async takeOver(code: string): Promise<void> {
    if (this.isClosing) return;
    const restoring =
      this.restoring.get(code) ??
      this.restore(code)
        .catch((error) => this.options.stored.noteLeftAlone(code, causeOf(error)))
        .finally(() => this.restoring.delete(code));
    this.restoring.set(code, restoring);
    await restoring;
  }

  private async restore(code: string): Promise<void> {
    const room = await this.options.stored.restore(code, (config, journal) =>
      this.addRestored(code, config, journal),
    );
    if (room) await (this.isClosing ? room.suspend() : this.list(room));
  }

  /** It counts for its creator's address again, and is never refused. */
  private addRestored(code: string, config: RoomConfig, journal: Journal): Room {
    const { addresses, budgets } = this.options;
    const { members, departed, settings, files } = journal.state;
    const creator = [...members, ...departed].find(({ id }) => id === settings.creator);
    const share = new RoomShare(budgets, addresses.usageAt(creator?.network ?? UNKNOWN_NETWORK));
    try {
      const room = this.add(code, config, journal, share);
      budgets.uploads.adopt(room, share.address, files.uploaded);
      return room;
    } catch (error) {
      share.release();
      throw error;
    }
  }

  private add(code: string, config: RoomConfig, journal: Journal, share: RoomShare): Room {
    const forget = (): void => {
      this.byCode.delete(code);
      this.options.stored.forget(code);
      matchMaker.getLocalRoomById(code)?.disconnect();
      share.release();
    };
    const room = new Room(code, config, { ...this.options, ...share.limited }, forget, journal);
    share.hold(room);
    this.byCode.set(code, { room });
    return room;
  }

  private async list(room: Room): Promise<void> {
    const listing = await matchMaker.handleCreateRoom(ROOM_TYPE, { room });
    if (this.byCode.has(room.code)) this.byCode.set(room.code, { room, listing });
  }

  /** Gives nothing if there is no such room, and also if the token is wrong. */
  async admit(
    code: string,
    request: AdmitRequest,
    origin: string | null,
  ): Promise<Admission | undefined> {
    const listing = await this.find(code, request.token !== undefined);
    // Skipped where the answer must not show that a code exists.
    const mayGuess = request.token === undefined && !request.needsKey;
    if (listing && origin && mayGuess) this.checkPageReaches(listing);
    const ask = (): Promise<AdmitResult | undefined> =>
      matchMaker.remoteRoomCall<ColyseusRoom>(code, 'admit', [request]);
    const result = listing && (await this.call(listing, ask));
    // The room may be waiting for the next server, so it must not be called gone.
    if (this.isClosing) throw new HttpError(503, SHUTTING_DOWN);
    if (!listing || !result) return undefined;
    if ('error' in result) throw new HttpError(result.status, result.errorMessage ?? result.error);
    const credentials: SeatCredentials = { token: result.token, origin };
    const reservation = await this.call(listing, () =>
      matchMaker.reserveSeatFor(listing, credentials),
    );
    return { code, token: result.token, reservation, servers: this.options.cluster?.addresses };
  }

  /** Only a room of this process. */
  local(code: string): Room | undefined {
    return this.byCode.get(code)?.room;
  }

  hasReservation(code: string, session: string): boolean {
    return matchMaker.getLocalRoomById(code)?.hasReservedSeat(session) ?? false;
  }

  get hasKept(): boolean {
    return [...this.byCode.values()].some(({ room }) => room.isKept);
  }

  get count(): number {
    return this.byCode.size;
  }

  /** With a reason the rooms end, unless they stay open until a date. The rest wait for the next server. */
  async close(reason?: Text): Promise<void> {
    this.isClosing = true;
    const rooms = [...this.byCode.values()];
    await Promise.all(
      rooms.map(({ room }) => (reason && !room.isKept ? room.close(reason) : room.suspend())),
    );
    await this.options.stored.store.close();
    await matchMaker.gracefullyShutdown();
  }

  private checkPageReaches({ publicAddress }: IRoomCache): void {
    const host = publicAddress && hostnameOf(publicAddress);
    if (!host || this.options.policy.allows(host)) return;
    throw new HttpError(
      403,
      msg(
        'server.needsSibling',
        'The room is on a server that this page may not reach. This server needs --sibling-host {host}.',
        { host },
      ),
    );
  }

  private async call<Answer>({ roomId }: IRoomCache, work: () => Promise<Answer>): Promise<Answer> {
    try {
      return await (this.byCode.has(roomId) ? work() : this.unlessDown(work));
    } catch (error) {
      throw error instanceof HttpError ? error : new HttpError(503, NO_ANSWER);
    }
  }

  /** A room with no owner is taken over by whoever is asked for it. */
  private async find(code: string, isReturn: boolean): Promise<IRoomCache | undefined> {
    const { cluster } = this.options;
    const own = (): IRoomCache | undefined => this.byCode.get(code)?.listing;
    if (own() || !cluster) return own();
    const place = await cluster.find(code, isReturn);
    if (!place) return undefined;
    if (place !== 'unowned' && !this.restoring.has(code)) {
      return { ...place, name: ROOM_TYPE, roomId: code, clients: 0, maxClients: 0 };
    }
    await cluster.unlessDown(() => this.takeOver(code));
    if (own()) return own();
    throw new HttpError(503, NO_ANSWER);
  }

  /** With Redis down, work that needs it would hang. */
  private unlessDown<Answer>(work: () => Promise<Answer>): Promise<Answer> {
    return this.options.cluster?.unlessDown(work) ?? work();
  }

  private async claimCode(): Promise<[code: string, lease: Lease]> {
    for (;;) {
      const code = newCode();
      const lease = await this.unlessDown(() => this.options.stored.store.create(code));
      if (lease) return [code, lease];
    }
  }
}
