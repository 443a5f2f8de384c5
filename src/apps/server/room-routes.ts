// Answers a `POST` to `/rooms` and below: opening a room, joining one, and replacing its files.
// Colyseus's own routes are not served, because ours check the origin and the limits first.

import type { IncomingMessage, ServerResponse } from 'node:http';
import * as v from 'valibot';
import { errorText, InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import { integer, parser } from '../../engine/parse.ts';
import { quoted } from '../../engine/text.ts';
import { optionValues } from '../../rooms/host/client-messages.ts';
import { checkedConfig } from '../../rooms/host/config.ts';
import type { Room } from '../../rooms/host/room.ts';
import {
  type Admission,
  type CreateRequest,
  type FilesRequest,
  type JoinRequest,
  PROTOCOL_VERSION,
  parseCode,
} from '../../rooms/protocol.ts';
import type { Registry } from '../../runtime/registry.ts';
import type { Addresses, AddressUsage } from './addresses.ts';
import { errorBody, HttpError, RequestBody, SHUTTING_DOWN, TOO_MANY_REQUESTS } from './http.ts';
import type { RoomDirectory } from './room-directory.ts';
import type { Uploads } from './uploads.ts';

const REQUEST = msg('server.data.request', 'request');
const person = { name: v.optional(v.string()), watch: v.optional(v.boolean()) };
const parseJoin = parser<JoinRequest>(
  REQUEST,
  v.object({ ...person, token: v.optional(v.string()) }),
);
const content = {
  options: v.optional(optionValues),
  files: v.optional(v.record(v.string(), integer(0, Number.MAX_SAFE_INTEGER))),
};
const parseCreate = parser<CreateRequest>(
  REQUEST,
  v.object({ ...person, ...content, game: v.string() }),
);
const parseFiles = parser<FilesRequest>(REQUEST, v.object({ ...content, token: v.string() }));

interface Caller {
  usage: AddressUsage;
  origin: string | null;
  body: RequestBody;
}

interface RouteServices {
  games: Registry;
  rooms: RoomDirectory;
  uploads: Uploads;
  addresses: Addresses;
  onFault(error: unknown): void;
}

/** A program sends no origin. A page must be one of this server's own. */
function checkedOrigin({ headers: { origin, host } }: IncomingMessage): string | null {
  if (origin === undefined) return null;
  if (URL.canParse(origin) && new URL(origin).host === host) return origin;
  throw new HttpError(
    403,
    msg('server.foreignPage', "Rooms are open only to this server's own pages."),
  );
}

function checkVersion(raw: unknown): void {
  const { version } = Object(raw);
  if (version === PROTOCOL_VERSION) return;
  throw new InputError(
    msg(
      'server.version',
      'This server speaks room protocol {version}. ' +
        '{isGiven, select, true {Update the server.} other {Send it as "version".}}',
      { version: PROTOCOL_VERSION, isGiven: typeof version === 'number' },
    ),
  );
}

function answer(response: ServerResponse, status: number, content: object): void {
  response.writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
  response.end(JSON.stringify(content));
}

export class RoomRoutes {
  constructor(private readonly services: RouteServices) {}

  /** `code` and `part` come from the path. */
  async serve(
    request: IncomingMessage,
    response: ServerResponse,
    code?: string,
    part?: string,
  ): Promise<void> {
    const { addresses, uploads, onFault } = this.services;
    const body = new RequestBody(request);
    try {
      const caller = { usage: addresses.usageOf(request), origin: checkedOrigin(request), body };
      answer(response, 200, await this.route(caller, code, part));
    } catch (error) {
      if (error instanceof InputError) {
        answer(
          response,
          error instanceof HttpError ? error.status : 400,
          errorBody(errorText(error)),
        );
      } else {
        onFault(error);
        answer(
          response,
          500,
          errorBody(msg('server.fault', 'The server met a fault in Tickcade.')),
        );
      }
    }
    uploads.release(body);
    await body.discardRest();
  }

  private async route(caller: Caller, code?: string, part?: string): Promise<{ code: string }> {
    if (!caller.usage.requests.take()) throw new HttpError(429, TOO_MANY_REQUESTS);
    const raw = await caller.body.json();
    checkVersion(raw);
    if (code === undefined) return this.create(parseCreate(raw), caller);
    if (part) return this.replaceFiles(code, parseFiles(raw), caller);
    return this.join(code, parseJoin(raw), caller);
  }

  private async create(
    request: CreateRequest,
    { usage, origin, body }: Caller,
  ): Promise<Admission> {
    const { games, rooms, uploads } = this.services;
    const game = await games.rules(request.game);
    const uncount = usage.countRoom();
    try {
      const files = await uploads.read(game, request.files ?? {}, body, usage);
      const room = await rooms.open(checkedConfig(game, request.options ?? {}, files), (closed) => {
        uncount();
        uploads.release(closed);
      });
      uploads.transfer(body, room);
      const { name, watch } = request;
      const admission = await rooms.admit(room.code, { name, watch }, origin);
      if (admission) return admission;
      throw new HttpError(503, SHUTTING_DOWN);
    } catch (error) {
      uncount();
      throw error;
    }
  }

  private async replaceFiles(
    code: string,
    request: FilesRequest,
    { usage, body }: Caller,
  ): Promise<{ code: string }> {
    const { uploads } = this.services;
    const { game } = this.roomOfCreator(code, request.token).config;
    const files = await uploads.read(game, request.files ?? {}, body, usage);
    // The creator may have left, or a match begun, during the upload.
    const room = this.roomOfCreator(code, request.token);
    room.configure(request.options ?? {}, files);
    uploads.transfer(body, room);
    return { code };
  }

  /** Only the creator may change the files, since nobody else is shown what they hold. */
  private roomOfCreator(code: string, token: string): Room {
    const room = this.services.rooms.local(code);
    const person = room?.members.withToken(token);
    // The same is said of a room that does not exist, so that it tells nothing about a code.
    if (!person || person !== room?.members.creator) {
      throw new HttpError(
        403,
        msg(
          'server.notCreator',
          'Only whoever opened a room can change its files, at the server that opened it.',
        ),
      );
    }
    room.requireNotPlaying();
    return room;
  }

  private async join(
    typed: string,
    request: JoinRequest,
    { usage, origin }: Caller,
  ): Promise<Admission> {
    // Coming back is never held up: without the token, it tells nothing about a code.
    const isReturn = request.token !== undefined;
    if (!isReturn && usage.wrongCodes.left < 1) {
      throw new HttpError(
        429,
        msg('server.tooManyWrongCodes', 'Too many wrong codes from your network. Wait a moment.'),
      );
    }
    const code = parseCode(typed);
    const admission = code && (await this.services.rooms.admit(code, request, origin));
    if (admission) return admission;
    if (isReturn) {
      throw new HttpError(
        404,
        msg('server.placeGone', 'The room has closed, or your place in it is gone.'),
      );
    }
    usage.wrongCodes.take();
    throw new HttpError(
      404,
      msg('server.noRoom', 'There is no room {code}. Check the code.', {
        code: quoted(code ?? typed),
      }),
    );
  }
}
