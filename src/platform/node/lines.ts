import type { Readable } from 'node:stream';

/** Hands over whole lines, however a pipe splits or merges them. A longer one ends the stream. */
export function readLines(
  stream: Readable,
  mostBytes: number,
  onLine: (line: string) => void,
  onTooLong?: () => void,
): void {
  let unfinished = '';
  stream.setEncoding('utf8').on('data', (text: string) => {
    const lines = (unfinished + text).split('\n');
    if (lines.some((line) => Buffer.byteLength(line) > mostBytes)) {
      stream.destroy();
      onTooLong?.();
      return;
    }
    unfinished = lines.pop() ?? '';
    for (const line of lines) onLine(line);
  });
}
