// The room protocol over HTTP and a WebSocket, for Node and browsers alike.
// Import it lazily: it brings Colyseus's SDK with it.

import { InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import { receivedText } from '../../rooms/client/received-text.ts';
import {
  type RoomTransport,
  UnreachableError,
  type WithFiles,
} from '../../rooms/client/transport.ts';
import { type Admission, PROTOCOL_VERSION } from '../../rooms/protocol.ts';
import { ColyseusSocket } from './colyseus-socket.ts';

const ASK_TIMEOUT_MS = 10_000;
const UPLOAD_TIMEOUT_MS = 120_000;

/** The body is one line of JSON with each file's size, and then the files. */
async function post<Answer>(
  server: string,
  path: string,
  request: WithFiles<object>,
): Promise<Answer> {
  const files = Object.entries(request.files ?? {});
  const sizes = Object.fromEntries(files.map(([key, bytes]) => [key, bytes.length]));
  const line = `${JSON.stringify({ version: PROTOCOL_VERSION, ...request, files: sizes })}\n`;
  const response = await fetch(`${server}/${path}`, {
    method: 'POST',
    body:
      files.length > 0 ? new Blob([line, ...files.map(([, bytes]) => bytes as BlobPart)]) : line,
    signal: AbortSignal.timeout(files.length > 0 ? UPLOAD_TIMEOUT_MS : ASK_TIMEOUT_MS),
  }).catch(() => {
    throw new UnreachableError(
      msg(
        'room.client.noAnswer',
        'Nothing answers at {server}. Check the address and the network.',
        { server },
      ),
    );
  });
  const answer = await response.json().catch(() => undefined);
  // Every good answer names the room.
  if (response.ok && answer?.code) return answer;
  if (typeof answer?.error !== 'string') {
    throw new UnreachableError(msg('room.client.noRooms', '{server} serves no rooms.', { server }));
  }
  const isFinal = response.status < 500 && response.status !== 429;
  throw new (isFinal ? InputError : UnreachableError)(
    receivedText(answer.error, answer.errorMessage),
  );
}

/** The room's own process, unless that is another origin, to which a page cannot post. */
export function homeOf(server: string, { reservation: { publicAddress } }: Admission): string {
  const { protocol, origin } = new URL(server);
  const home = `${protocol}//${publicAddress}`;
  return publicAddress && new URL(home).origin === origin ? home : server;
}

export const transport: RoomTransport = {
  create: (server, request) => post(server, 'rooms', request),
  join: (server, code, request) => post(server, `rooms/${code}`, request),
  sendFiles: (server, admission, request) =>
    post(homeOf(server, admission), `rooms/${admission.code}/files`, request),
  connect: (server, admission, listener) => new ColyseusSocket(server, admission, listener),
};
