import fs from 'node:fs';
import { isatty } from 'node:tty';

/** On exit Node resets each open terminal, and aborts if one has been closed meanwhile. */
export function releaseLostTerminalOnExit(): void {
  const terminals = [0, 1, 2].filter((descriptor) => isatty(descriptor));
  process.on('exit', () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) fs.closeSync(descriptor);
  });
}
