// Keeps a room's ticket in one file for each process. Two terminals are then two players, and a
// new terminal can take the seat of one that died. If the files fail, only that is lost.
import fs from 'node:fs';
import path from 'node:path';
import type { Ticket } from '../../rooms/protocol.ts';
import type { TicketStore } from '../../ui/shell/platform.ts';
import { codeOf, namesIn } from './files.ts';

const STALE_MS = 24 * 60 * 60_000;
const RECENT_FILE = 'recent.json';

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

export class TicketFiles implements TicketStore {
  constructor(private readonly folder: string) {}

  hold(ticket: Ticket | undefined): void {
    this.write(`${process.pid}.json`, ticket && JSON.stringify(ticket));
  }

  readRecent(): string | undefined {
    try {
      return fs.readFileSync(path.join(this.folder, RECENT_FILE), 'utf8');
    } catch {
      return undefined;
    }
  }

  writeRecent(text: string): void {
    this.write(RECENT_FILE, text);
  }

  claim(server: string, code: string): Ticket | undefined {
    for (const name of namesIn(this.folder)) {
      if (!/^\d+\.json$/.test(name) || isRunning(Number.parseInt(name, 10))) continue;
      const ticket = this.take(name, server, code);
      if (!ticket) continue;
      this.hold(ticket);
      return ticket;
    }
    return undefined;
  }

  private write(name: string, text: string | undefined): void {
    const file = path.join(this.folder, name);
    try {
      fs.mkdirSync(this.folder, { recursive: true });
      if (text) fs.writeFileSync(file, text, { mode: 0o600 });
      else fs.rmSync(file, { force: true });
    } catch {
      // The room works without it.
    }
  }

  private take(name: string, server: string, code: string): Ticket | undefined {
    const file = path.join(this.folder, name);
    try {
      const ticket: Ticket = JSON.parse(fs.readFileSync(file, 'utf8'));
      const fits = ticket.server === server && ticket.code === code;
      if (fits || Date.now() - fs.statSync(file).mtimeMs > STALE_MS) fs.rmSync(file);
      return fits ? ticket : undefined;
    } catch {
      return undefined;
    }
  }
}
