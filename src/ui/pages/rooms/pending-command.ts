import type { HostCommand } from '../../presenter.ts';

/** A command that has shown no effect by now was lost, and may be sent again. */
const LOST_MS = 3000;

/** Keeps a host's double press from sending a command twice: the second would hit the next screen. */
export class PendingCommand {
  private sent: { json: string; at: number } | undefined;

  /** Whether to send it. If so, it is pending from now on. */
  admit(command: unknown): boolean {
    const [json, at] = [JSON.stringify(command), performance.now()];
    if (json === this.sent?.json && at - this.sent.at < LOST_MS) return false;
    this.sent = { json, at };
    return true;
  }

  /** A command has had its effect once it is no longer on offer. */
  follow(offered: () => HostCommand[]): void {
    const isSent = ({ command, disabled }: HostCommand): boolean =>
      !disabled && JSON.stringify(command) === this.sent?.json;
    if (this.sent && !offered().some(isSent)) this.sent = undefined;
  }
}
