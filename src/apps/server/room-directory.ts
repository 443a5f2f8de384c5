// This process's rooms by code, and the way to those of other processes.
// Colyseus's match maker is global, so a process has one directory.

import { type IRoomCache, LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import { setLogger } from '@colyseus/core/Logger';
import { msg, type Text } from '../../engine/messages.ts';
import type { RoomConfig } from '../../rooms/host/config.ts';
import type { RoomEnvironment } from '../../rooms/host/environment.ts';
import { Room } from '../../rooms/host/room.ts';
import { type Admission, newCode } from '../../rooms/protocol.ts';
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

const ROOM_TYPE = 'game';
const NO_ANSWER = msg('server.roomSilent', 'The room does not answer. Try again in a moment.');

/** Where clients are sent, and so where pages may connect. */
export interface ServerReach {
  publicAddress: string | undefined;
  lanUrl: string | null;
  otherLanUrls: string[];
  policy: PagePolicy;
}

/** What a room may use, given the address that opened it. */
type AddressShare = Pick<RoomEnvironment, 'pool' | 'memory'> & { isOwnMachine: boolean };

/** Colyseus logs every malformed frame, which would flood a log or spoil a host's screen. */
export function silenceColyseus(): void {
  const ignore = (): void => {};
  const silent = { debug: ignore, error: ignore, info: ignore, trace: ignore, warn: ignore };
  setLogger(process.env.TICKCADE_DEBUG ? console : silent);
}

export class RoomDirectory {
  readonly ready: Promise<void>;
  private readonly byCode = new Map<string, { room: Room; listing?: IRoomCache }>();
  private isClosing = false;

  constructor(private readonly options: RoomEnvironment & ServerReach & { cluster?: Cluster }) {
    const { presence = new LocalPresence(), driver = new LocalDriver() } = options.cluster ?? {};
    this.ready = matchMaker.setup(presence, driver, options.publicAddress).then(() => {
      matchMaker.defineRoomType(ROOM_TYPE, ColyseusRoom);
      return matchMaker.accept();
    });
  }

  /** Opens it in this process, so that its files need not travel. */
  async open(
    config: RoomConfig,
    share: AddressShare,
    onClosed: (room: Room) => void,
  ): Promise<Room> {
    const code = await this.claimCode();
    if (this.isClosing) throw new HttpError(503, SHUTTING_DOWN);
    if (this.byCode.size >= LIMITS.rooms && !share.isOwnMachine) {
      throw new HttpError(
        503,
        msg('server.full', 'This server is full: it holds {most} rooms.', { most: LIMITS.rooms }),
      );
    }
    share.memory.requireSpare();
    const room: Room = new Room(code, config, { ...this.options, ...share }, () => {
      this.byCode.delete(code);
      matchMaker.getLocalRoomById(code)?.disconnect();
      onClosed(room);
    });
    this.byCode.set(code, { room });
    const listing = await matchMaker.handleCreateRoom(ROOM_TYPE, { room });
    if (this.byCode.has(code)) this.byCode.set(code, { room, listing });
    return room;
  }

  /** Gives nothing if there is no such room, and also if the token is wrong. */
  async admit(
    code: string,
    request: AdmitRequest,
    origin: string | null,
  ): Promise<Admission | undefined> {
    const own = this.byCode.get(code)?.listing;
    const listing = own ?? (await this.reachableCluster()?.driver.findOne({ roomId: code }));
    // Skipped where the answer must not show that a code exists.
    const mayGuess = request.token === undefined && !request.needsKey;
    if (listing && origin && mayGuess) this.checkPageReaches(listing);
    const result = listing && (await this.ask(listing, request));
    if (!listing || !result) return undefined;
    if ('error' in result) throw new HttpError(result.status, result.errorMessage ?? result.error);
    const credentials: SeatCredentials = { token: result.token, origin };
    const reservation = await matchMaker.reserveSeatFor(listing, credentials).catch(() => {
      throw new HttpError(503, NO_ANSWER);
    });
    return { code, token: result.token, reservation };
  }

  /** Only a room of this process. */
  local(code: string): Room | undefined {
    return this.byCode.get(code)?.room;
  }

  hasReservation(code: string, session: string): boolean {
    return matchMaker.getLocalRoomById(code)?.hasReservedSeat(session) ?? false;
  }

  get count(): number {
    return this.byCode.size;
  }

  async close(reason: Text): Promise<void> {
    this.isClosing = true;
    for (const { room } of [...this.byCode.values()]) room.close(reason);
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

  private async ask(listing: IRoomCache, request: AdmitRequest): Promise<AdmitResult | undefined> {
    try {
      return await matchMaker.remoteRoomCall<ColyseusRoom>(listing.roomId, 'admit', [request]);
    } catch {
      // If its process has died, this takes all of its rooms off the list.
      if (this.options.cluster?.isUp) matchMaker.healthCheckProcessId(listing.processId);
      throw new HttpError(503, NO_ANSWER);
    }
  }

  private reachableCluster(): Cluster | undefined {
    const { cluster } = this.options;
    if (cluster?.isUp !== false) return cluster;
    throw new HttpError(
      503,
      msg(
        'server.redisDown',
        'The server has lost its list of rooms for now. Try again in a moment.',
      ),
    );
  }

  private async claimCode(): Promise<string> {
    for (;;) {
      const code = newCode();
      const isClaimed = (await this.reachableCluster()?.claim(code)) ?? true;
      if (isClaimed && !this.byCode.has(code)) return code;
    }
  }
}
