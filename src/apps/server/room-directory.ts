import { randomInt } from 'node:crypto';
import { type IRoomCache, LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import type { Plan } from '../../rooms/host/config.ts';
import { NOT_THE_CREATOR, Table, type Venue } from '../../rooms/host/room.ts';
import {
  type Admission,
  CODE_LENGTH,
  CODE_LETTERS,
  type JoinRequest,
} from '../../rooms/protocol.ts';
import type { Cluster } from './cluster.ts';
import { GameRoom, type Pass, type Verdict } from './colyseus-room.ts';
import { LIMITS, Refusal, SHUTTING_DOWN } from './limits.ts';
import { hostnameOf, type PagePolicy } from './page-policy.ts';

const ROOM_TYPE = 'game';
const NO_ANSWER = 'The room does not answer. Try again in a moment.';

interface RoomsOptions extends Pick<Venue, 'pool' | 'memory' | 'lanUrl' | 'onFault'> {
  policy: PagePolicy;
  cluster?: Cluster;
  publicAddress?: string;
}

interface Entry {
  table: Table;
  listing?: IRoomCache;
}

function randomCode(): string {
  const letter = (): string => CODE_LETTERS[randomInt(CODE_LETTERS.length)];
  return Array.from({ length: CODE_LENGTH }, letter).join('');
}

/** This process's rooms, and the way to those of the others. Colyseus allows one per process. */
export class Rooms {
  private readonly byCode = new Map<string, Entry>();
  private isClosing = false;

  private constructor(private readonly options: RoomsOptions) {}

  static async start(options: RoomsOptions): Promise<Rooms> {
    const { presence = new LocalPresence(), driver = new LocalDriver() } = options.cluster ?? {};
    await matchMaker.setup(presence, driver, options.publicAddress);
    matchMaker.defineRoomType(ROOM_TYPE, GameRoom);
    await matchMaker.accept();
    return new Rooms(options);
  }

  /** Opens it in this process, so that its files need not travel. Gives its code. */
  async open(plan: Plan, venue: Pick<Venue, 'ownsFiles' | 'onClosed'>): Promise<string> {
    const code = await this.newCode();
    if (this.isClosing) throw new Refusal(503, SHUTTING_DOWN);
    if (this.byCode.size >= LIMITS.rooms) {
      throw new Refusal(503, `This server is full: it holds ${LIMITS.rooms} rooms.`);
    }
    this.options.memory.requireSpare();
    const onClosed = (): void => {
      this.byCode.delete(code);
      matchMaker.getLocalRoomById(code)?.disconnect();
      venue.onClosed();
    };
    const entry: Entry = { table: new Table(plan, { ...this.options, ...venue, code, onClosed }) };
    this.byCode.set(code, entry);
    entry.listing = await matchMaker.handleCreateRoom(ROOM_TYPE, { code, table: entry.table });
    return code;
  }

  /** Nothing if there is no such room or, just the same, if the token is not one of its own. */
  async admit(
    code: string,
    request: JoinRequest,
    origin: string | null,
  ): Promise<Admission | undefined> {
    const listing = this.byCode.get(code)?.listing ?? (await this.findElsewhere(code));
    // Not for a return, whose answer must tell nothing about a code.
    if (listing && origin && request.token === undefined) this.checkPageReaches(listing);
    const verdict = listing && (await this.ask(listing, request));
    if (!listing || !verdict) return undefined;
    if ('error' in verdict) throw new Refusal(verdict.status, verdict.error);
    const pass: Pass = { token: verdict.token, origin };
    const reservation = await matchMaker.reserveSeatFor(listing, pass).catch(() => {
      throw new Refusal(503, NO_ANSWER);
    });
    return { code, token: pass.token, reservation };
  }

  /** Only a room of this process: its files do not travel. */
  tableOf(code: string): Table {
    const table = this.byCode.get(code)?.table;
    if (table) return table;
    throw new Refusal(403, NOT_THE_CREATOR);
  }

  get count(): number {
    return this.byCode.size;
  }

  async close(reason: string): Promise<void> {
    this.isClosing = true;
    for (const { table } of [...this.byCode.values()]) table.close(reason);
    await matchMaker.gracefullyShutdown();
  }

  private checkPageReaches({ publicAddress }: IRoomCache): void {
    const host = publicAddress && hostnameOf(publicAddress);
    if (!host || this.options.policy.allows(host)) return;
    const cure = `This server needs --sibling-host ${host}.`;
    throw new Refusal(403, `The room is on a server that this page may not reach. ${cure}`);
  }

  private async ask(listing: IRoomCache, request: JoinRequest): Promise<Verdict | undefined> {
    try {
      return await matchMaker.remoteRoomCall<GameRoom>(listing.roomId, 'admit', [request]);
    } catch {
      // If its process has died, this takes all of its rooms off the list.
      if (this.options.cluster?.isUp) matchMaker.healthCheckProcessId(listing.processId);
      throw new Refusal(503, NO_ANSWER);
    }
  }

  private async findElsewhere(code: string): Promise<IRoomCache | undefined> {
    return this.reachableCluster()?.driver.findOne({ roomId: code });
  }

  private reachableCluster(): Cluster | undefined {
    const { cluster } = this.options;
    if (cluster?.isUp !== false) return cluster;
    throw new Refusal(503, 'The server has lost its list of rooms for now. Try again in a moment.');
  }

  private async newCode(): Promise<string> {
    for (;;) {
      const code = randomCode();
      const isClaimed = (await this.reachableCluster()?.claim(code)) ?? true;
      if (isClaimed && !this.byCode.has(code)) return code;
    }
  }
}
