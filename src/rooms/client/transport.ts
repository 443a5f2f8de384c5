// What a `RoomClient` needs from the network. A platform supplies it.
import { InputError } from '../../engine/errors.ts';
import type {
  Admission,
  ClientMessage,
  CreateRequest,
  FilesRequest,
  JoinRequest,
  ServerMessage,
} from '../protocol.ts';

/** The server gave no answer, or none that is final. Trying again may help. */
export class UnreachableError extends InputError {}

/** The bytes for file options, by option key. */
type FileBytes = Readonly<Record<string, Uint8Array>>;
export type WithFiles<Request> = Omit<Request, 'files'> & { files?: FileBytes };

export interface SocketListener {
  received(sent: ServerMessage): void;
  /** Called once, and never after `close`. A silent connection did not close, but went unanswered. */
  dropped(wasSilent: boolean): void;
}

export interface RoomSocket {
  tell(sent: ClientMessage): void;
  close(): void;
}

/** `server` is a URL such as `http://127.0.0.1:8787`. Requests throw `InputError`. */
export interface RoomTransport {
  create(server: string, request: WithFiles<CreateRequest>): Promise<Admission>;
  join(server: string, code: string, request: JoinRequest): Promise<Admission>;
  sendFiles(server: string, admission: Admission, sent: WithFiles<FilesRequest>): Promise<unknown>;
  /** Says `hello` once it is open. */
  connect(server: string, admission: Admission, listener: SocketListener): RoomSocket;
}
