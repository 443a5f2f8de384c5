// What rooms need from a browser: the page's server, and storage for a seat's ticket.
import type { Ticket } from '../../rooms/protocol.ts';
import type { RoomPlatform } from '../../ui/shell/platform.ts';

const TICKET_KEY = 'tickcade.ticket';
const RECENT_KEY = 'tickcade.recentSeats';

/** Storage may be blocked or hold anything. Then a reload just loses the seat. */
function guarded<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function ticketIn(storage: Storage, code: string): Ticket | undefined {
  const ticket = JSON.parse(storage.getItem(TICKET_KEY) ?? 'null');
  return ticket?.code === code ? ticket : undefined;
}

/** Each tab is a player of its own. A tab that closes leaves its ticket for the next one. */
export function webRooms(): RoomPlatform {
  addEventListener('pagehide', () =>
    guarded(() => {
      const held = sessionStorage.getItem(TICKET_KEY);
      if (held) localStorage.setItem(TICKET_KEY, held);
    }),
  );
  const hold = (ticket: Ticket | undefined): void => {
    const held = sessionStorage.getItem(TICKET_KEY);
    const text = JSON.stringify(ticket ?? null);
    const left = localStorage.getItem(TICKET_KEY);
    if (left === held || left === text) localStorage.removeItem(TICKET_KEY);
    if (ticket) sessionStorage.setItem(TICKET_KEY, text);
    else sessionStorage.removeItem(TICKET_KEY);
  };
  return {
    server: new URL('.', location.href).href.replace(/\/$/, ''),
    linkKey: new URLSearchParams(location.search).get('k') ?? undefined,
    transport: async () => (await import('../network/room-transport.ts')).transport,
    tickets: {
      hold: (ticket) => guarded(() => hold(ticket)),
      claim: (_server, code) =>
        guarded(() => ticketIn(sessionStorage, code) ?? ticketIn(localStorage, code)),
      readRecent: () => guarded(() => localStorage.getItem(RECENT_KEY) ?? undefined),
      writeRecent: (text) => guarded(() => localStorage.setItem(RECENT_KEY, text)),
    },
  };
}
