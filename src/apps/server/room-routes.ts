// Answers a `POST` to `/rooms` and below: opening a room, joining one, and replacing its files.
// Colyseus's own routes are not served, because ours check the origin and the limits first.

import type { IncomingMessage, ServerResponse } from 'node:http';
import { errorText, InputError } from '../../engine/errors.ts';
import { msg, type Text } from '../../engine/messages.ts';
import { parser } from '../../engine/parse.ts';
import { quoted } from '../../engine/text.ts';
import { checkedConfig } from '../../rooms/host/config.ts';
import type { Room } from '../../rooms/host/room.ts';
import * as protocol from '../../rooms/protocol.ts';
import type { Registry } from '../../runtime/registry.ts';
import type { Addresses, AddressUsage } from './addresses.ts';
import type { AdmitRequest } from './colyseus-room.ts';
import {
  errorBody,
  HttpError,
  RequestBody,
  ROOM_MOVED,
  SHUTTING_DOWN,
  TOO_MANY_REQUESTS,
} from './http.ts';
import type { PagePolicy } from './page-policy.ts';
import type { RoomDirectory } from './room-directory.ts';
import { type Budgets, RoomShare } from './room-share.ts';

const REQUEST = msg('server.data.request', 'request');
const ERRORS = {
  foreignPage: msg('server.foreignPage', "Rooms are open only to this server's own pages."),
  fault: msg('server.fault', 'There was a fault in Tickcade on the server.'),
  notCreator: msg(
    'server.notCreator',
    'Only whoever opened a room can change its files, at the server that opened it.',
  ),
  tooManyWrongCodes: msg(
    'server.tooManyWrongCodes',
    'Too many wrong codes from your network. Wait a moment.',
  ),
  placeGone: msg('server.placeGone', 'The room has closed, or your place in it is gone.'),
};
/** The first release takes a link's key for a part of the server's address. */
const ROUTE = new RegExp(`^(?:${protocol.LINK_KEY_PATH.source})?/rooms(?:/([^/?]+)(/files)?)?$`);

export interface RouteServices extends Budgets {
  games: Registry;
  rooms: RoomDirectory;
  addresses: Addresses;
  policy: PagePolicy;
  onFault(error: unknown): void;
}

/** A program sends no origin. Throws `HttpError` for a page of any server but ours or a sibling. */
function isSiblingPage(
  { headers: { origin, host } }: IncomingMessage,
  policy: PagePolicy,
): boolean {
  if (origin === undefined) return false;
  const page = URL.canParse(origin) ? new URL(origin) : undefined;
  if (page && page.host === host) return false;
  if (page && policy.allows(page.hostname)) return true;
  throw new HttpError(403, ERRORS.foreignPage);
}

function checkVersion(raw: unknown): void {
  const { version } = Object(raw);
  if (version === protocol.PROTOCOL_VERSION) return;
  throw new InputError(
    msg(
      'server.version',
      'This server speaks room protocol {version}. ' +
        '{isGiven, select, true {Update the server.} other {Send it as "version".}}',
      { version: protocol.PROTOCOL_VERSION, isGiven: typeof version === 'number' },
    ),
  );
}

export function isRoomRoute({ method, url = '' }: IncomingMessage): boolean {
  return method === 'POST' && ROUTE.test(url);
}

export class RoomRequest {
  private readonly body: RequestBody;
  private readonly usage: AddressUsage;
  private readonly origin: string | null;
  private corsHeaders = {};

  constructor(
    private readonly services: RouteServices,
    private readonly incoming: IncomingMessage,
  ) {
    this.body = new RequestBody(incoming);
    this.origin = incoming.headers.origin ?? null;
    this.usage = services.addresses.usageOf(incoming);
  }

  async answer(response: ServerResponse): Promise<void> {
    const [status, content] = await this.route().then(
      (answer) => [200, answer] as const,
      (error) => this.refusal(error),
    );
    response.writeHead(status, {
      'Content-Type': 'application/json',
      'Cache-Control': 'no-store',
      ...this.corsHeaders,
    });
    response.end(JSON.stringify(content));
    this.services.uploads.release(this.body);
    await this.body.discardRest();
  }

  private refusal(error: unknown): [status: number, content: object] {
    const status = error instanceof HttpError ? error.status : 400;
    if (error instanceof InputError) return [status, errorBody(errorText(error))];
    this.services.onFault(error);
    return [500, errorBody(ERRORS.fault)];
  }

  private async route(): Promise<{ code: string }> {
    const isSibling = isSiblingPage(this.incoming, this.services.policy);
    const isWithinRate = this.usage.takeRequest();
    const raw = await this.body.json();
    checkVersion(raw);
    const [, linkKey, code, isFiles] = ROUTE.exec(this.incoming.url ?? '') ?? [];
    if (isSibling) {
      // A member may come back from a page whose own server is gone. Their token is their proof.
      if (!code || Object(raw).token === undefined) throw new HttpError(403, ERRORS.foreignPage);
      this.corsHeaders = { 'Access-Control-Allow-Origin': this.origin };
    }
    if (code !== undefined && !isFiles) {
      const request = { linkKey, ...parser(REQUEST, protocol.JOIN_REQUEST)(raw) };
      if (!isWithinRate) return this.joinPastLimit(code, request, TOO_MANY_REQUESTS);
      return this.join(code, request);
    }
    if (!isWithinRate) throw new HttpError(429, TOO_MANY_REQUESTS);
    if (code === undefined) return this.create(parser(REQUEST, protocol.CREATE_REQUEST)(raw));
    return this.replaceFiles(code, parser(REQUEST, protocol.FILES_REQUEST)(raw));
  }

  private async create(request: protocol.CreateRequest): Promise<protocol.Admission> {
    const { name, watch } = request;
    const room = await this.open(request);
    const admission = await this.admit(room.code, { name, watch });
    if (admission) return admission;
    throw new HttpError(503, SHUTTING_DOWN);
  }

  private async open(request: protocol.CreateRequest): Promise<Room> {
    const { games, rooms, uploads } = this.services;
    const game = await games.rules(request.game);
    this.usage.requireSpareRoom();
    const share = new RoomShare(this.services, this.usage);
    try {
      const files = await uploads.read(game, request, this.body, this.usage);
      const room = await rooms.open(checkedConfig(game, request.options ?? {}, files), share);
      uploads.transfer(this.body, room);
      return room;
    } catch (error) {
      share.release();
      throw error;
    }
  }

  private admit(code: string, request: AdmitRequest): Promise<protocol.Admission | undefined> {
    const arrival = { ...request, network: this.usage.network };
    return this.services.rooms.admit(code, arrival, this.origin);
  }

  private async replaceFiles(
    code: string,
    request: protocol.FilesRequest,
  ): Promise<{ code: string }> {
    const { uploads } = this.services;
    const { game } = this.roomOfCreator(code, request.token).config;
    const files = await uploads.read(game, request, this.body, this.usage);
    // The creator may have left, or a match begun, during the upload.
    const room = this.roomOfCreator(code, request.token);
    room.configure(request.options ?? {}, files);
    uploads.transfer(this.body, room);
    if (await room.saved()) return { code };
    throw new HttpError(503, ROOM_MOVED);
  }

  /** Only the creator may change the files, since nobody else is shown what they hold. */
  private roomOfCreator(code: string, token: string): Room {
    const room = this.services.rooms.local(code);
    const person = room?.members.withToken(token);
    // The same is said of a room that does not exist, so that it tells nothing about a code.
    if (!person || person !== room?.members.creator) {
      throw new HttpError(403, ERRORS.notCreator);
    }
    room.requireNotPlaying();
    return room;
  }

  private async join(typed: string, request: protocol.JoinRequest): Promise<protocol.Admission> {
    // Coming back is never held up: without the token, it tells nothing about a code.
    const isReturn = request.token !== undefined;
    if (!isReturn && !this.usage.mayGuess) {
      return this.joinPastLimit(typed, request, ERRORS.tooManyWrongCodes);
    }
    const code = protocol.parseCode(typed);
    const admission = code && (await this.admit(code, request));
    if (admission) return admission;
    if (isReturn) throw new HttpError(404, ERRORS.placeGone);
    this.usage.wrongCodes.take();
    throw new HttpError(
      404,
      msg('server.noRoom', 'There is no room {code}. Check the code.', {
        code: quoted(code ?? typed),
      }),
    );
  }

  /** Lets in a member or whoever has the link. The refusal tells nothing about a code. */
  private async joinPastLimit(
    typed: string,
    request: protocol.JoinRequest,
    refusal: Text,
  ): Promise<protocol.Admission> {
    const { addresses } = this.services;
    const code = protocol.parseCode(typed);
    const credential = request.token ?? request.linkKey;
    if (!code || !credential || !addresses.mayUse(credential)) throw new HttpError(429, refusal);
    const admission = await this.admit(code, { ...request, needsKey: true });
    if (!admission) throw new HttpError(429, refusal);
    addresses.noteUse(credential);
    return admission;
  }
}
