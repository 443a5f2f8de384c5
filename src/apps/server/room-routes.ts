import type { IncomingMessage, ServerResponse } from 'node:http';
import * as v from 'valibot';
import { InputError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { type Files, fileFields } from '../../engine/options.ts';
import { integer, parser } from '../../engine/parse.ts';
import { quoted } from '../../engine/text.ts';
import { optionValues } from '../../rooms/host/client-messages.ts';
import { checkedPlan } from '../../rooms/host/config.ts';
import type { Table } from '../../rooms/host/room.ts';
import {
  type Admission,
  type CreateRequest,
  type FilesRequest,
  type JoinRequest,
  PROTOCOL_VERSION,
  parseCode,
} from '../../rooms/protocol.ts';
import type { Registry } from '../../runtime/registry.ts';
import type { Visitor, Visitors } from './addresses.ts';
import { Body } from './http.ts';
import { LIMITS, Refusal, SHUTTING_DOWN, TOO_MANY_REQUESTS } from './limits.ts';
import type { Rooms } from './room-directory.ts';
import type { Share, Uploads } from './uploads.ts';

const person = { name: v.optional(v.string()), watch: v.optional(v.boolean()) };
const parseJoin = parser<JoinRequest>(
  'request',
  v.object({ ...person, token: v.optional(v.string()) }),
);
const planned = {
  options: v.optional(optionValues),
  files: v.optional(v.record(v.string(), integer(0, Number.MAX_SAFE_INTEGER))),
};
const parseCreate = parser<CreateRequest>(
  'request',
  v.object({ ...person, ...planned, game: v.string() }),
);
const parseFiles = parser<FilesRequest>('request', v.object({ ...planned, token: v.string() }));

interface Caller {
  visitor: Visitor;
  origin: string | null;
}

interface DeskOptions {
  games: Registry;
  rooms: Rooms;
  uploads: Uploads;
  visitors: Visitors;
  /** The server's own, for any game with a file option of that key. */
  files: Files;
  onFault(error: unknown): void;
}

/** A program sends no origin. A page must be one of this server's own. */
function checkedOrigin({ headers: { origin, host } }: IncomingMessage): string | null {
  if (origin === undefined) return null;
  if (URL.canParse(origin) && new URL(origin).host === host) return origin;
  throw new Refusal(403, "Rooms are open only to this server's own pages.");
}

function checkVersion(raw: unknown): void {
  const { version } = Object(raw);
  if (version === PROTOCOL_VERSION) return;
  const advice = typeof version === 'number' ? 'Update the server.' : 'Send it as "version".';
  throw new Refusal(400, `This server speaks room protocol ${PROTOCOL_VERSION}. ${advice}`);
}

/** Answers a `POST` to `/rooms` and below. Colyseus's own routes are not served. */
export class Desk {
  private readonly shares = new WeakMap<Table, Share>();

  constructor(private readonly options: DeskOptions) {}

  async serve(
    request: IncomingMessage,
    response: ServerResponse,
    code?: string,
    part?: string,
  ): Promise<void> {
    const body = new Body(request);
    const answer = (status: number, content: object): void => {
      response.writeHead(status, {
        'Content-Type': 'application/json',
        'Cache-Control': 'no-store',
      });
      response.end(JSON.stringify(content));
    };
    try {
      const caller = { visitor: this.options.visitors.of(request), origin: checkedOrigin(request) };
      if (!caller.visitor.requests.take()) throw new Refusal(429, TOO_MANY_REQUESTS);
      const raw = await body.json();
      checkVersion(raw);
      if (code === undefined) answer(200, await this.create(parseCreate(raw), body, caller));
      else if (part) answer(200, await this.replaceFiles(code, parseFiles(raw), body, caller));
      else answer(200, await this.join(code, parseJoin(raw), caller));
    } catch (error) {
      if (error instanceof InputError) {
        answer(error instanceof Refusal ? error.status : 400, { error: error.message });
      } else {
        this.options.onFault(error);
        answer(500, { error: 'The server met a fault in Tickcade.' });
      }
    }
    await body.discardRest();
  }

  private async create(request: CreateRequest, body: Body, caller: Caller): Promise<Admission> {
    const { rooms, uploads } = this.options;
    const { visitor } = caller;
    const game = await this.options.games.rules(request.game);
    if (visitor.rooms >= LIMITS.roomsPerAddress) {
      throw new Refusal(429, `One address can have ${LIMITS.roomsPerAddress} rooms open, no more.`);
    }
    const share: Share = { bytes: 0 };
    const onClosed = (): void => {
      visitor.rooms--;
      uploads.release(share);
    };
    visitor.rooms++;
    let code: string;
    try {
      const uploaded = await uploads.read(game, request.files ?? {}, body, share, visitor);
      const { files, ownsFiles } = this.filesFor(game, uploaded);
      const plan = checkedPlan(game, request.options ?? {}, files);
      code = await rooms.open(plan, { ownsFiles, onClosed });
      this.shares.set(rooms.tableOf(code), share);
    } catch (error) {
      onClosed();
      throw error;
    }
    const { name, watch } = request;
    const admission = await rooms.admit(code, { name, watch }, caller.origin);
    if (admission) return admission;
    throw new Refusal(503, SHUTTING_DOWN);
  }

  private async replaceFiles(
    code: string,
    { token, options = {}, files: sizes = {} }: FilesRequest,
    body: Body,
    { visitor }: Caller,
  ): Promise<{ code: string }> {
    const { rooms, uploads } = this.options;
    const table = rooms.tableOf(code);
    table.checkUploader(token);
    const { game } = table.plan;
    const share: Share = { bytes: 0 };
    try {
      const uploaded = await uploads.read(game, sizes, body, share, visitor);
      const { files, ownsFiles } = this.filesFor(game, uploaded);
      table.replaceFiles(token, options, files, ownsFiles);
      // The room now answers for the new files, and the old ones are released below.
      const held = this.shares.get(table);
      if (held) [held.bytes, share.bytes] = [share.bytes, held.bytes];
    } finally {
      uploads.release(share);
    }
    return { code };
  }

  private async join(typed: string, request: JoinRequest, caller: Caller): Promise<Admission> {
    const { wrongCodes } = caller.visitor;
    // Coming back is never held up: without the token, it tells nothing about a code.
    const isReturn = request.token !== undefined;
    if (!isReturn && wrongCodes.left < 1) {
      throw new Refusal(429, 'Too many wrong codes from your network. Wait a moment.');
    }
    const code = parseCode(typed);
    const admission = code && (await this.options.rooms.admit(code, request, caller.origin));
    if (admission) return admission;
    if (isReturn) throw new Refusal(404, 'The room has closed, or your place in it is gone.');
    wrongCodes.take();
    throw new Refusal(404, `There is no room ${quoted(code ?? typed)}. Check the code.`);
  }

  private filesFor(game: Game, uploaded: Files): { files: Files; ownsFiles: boolean } {
    const { files } = this.options;
    const keys = fileFields(game.options).map(({ key }) => key);
    const lent = keys.filter((key) => files[key] && !(key in uploaded));
    const borrowed = Object.fromEntries(lent.map((key) => [key, files[key]]));
    return { files: { ...borrowed, ...uploaded }, ownsFiles: lent.length === 0 };
  }
}
