import type { Ticket } from '../../../rooms/protocol.ts';

/** Where a seat's ticket waits while its page reloads or its process is gone. */
export interface TicketStore {
  hold(ticket: Ticket | undefined): void;
  /** A ticket for this room that no other open page or running process is using. */
  claim(server: string, code: string): Ticket | undefined;
}

/** What rooms need from a terminal or a browser. */
export interface RoomPlatform {
  /** Where a bare code is looked up. */
  server: string;
  tickets: TicketStore;
  /** Starts a server of our own, if it is not running yet, and gives its address. */
  startServer?(lan: boolean): Promise<string>;
}
