import type { Socket } from 'node:net';

/** Hands over whole lines, however TCP splits or merges them. A longer one closes the socket. */
export function readSocketLines(
  socket: Socket,
  longest: number,
  onLine: (line: string) => void,
): void {
  let unfinished = '';
  socket.setEncoding('utf8').on('data', (text: string) => {
    const lines = (unfinished + text).split('\n');
    if (lines.some((line) => line.length > longest)) {
      socket.destroy();
      return;
    }
    unfinished = lines.pop() ?? '';
    for (const line of lines) onLine(line);
  });
}
