// The TCP port of python-game-sockets. It pairs clients as they arrive, and each pair plays a quiz.

import net, { type Socket } from 'node:net';
import { describeError, naming } from '../../engine/errors.ts';
import { format, type Language, msg, type Text } from '../../engine/messages.ts';
import type { OptionValues } from '../../engine/options.ts';
import { plainLine } from '../../engine/text.ts';
import {
  type Bank,
  checkBank,
  type DuelListener,
  greeting,
  HostedDuel,
  MAX_BANK_BYTES,
  readPlayableBank,
  type ServerMessage,
} from '../../games/quiz/classic/server.ts';
import { readUserFile } from '../../platform/node/files.ts';
import { filesBeside } from '../../platform/node/files-beside.ts';
import { readLines } from '../../platform/node/lines.ts';
import { newSecret } from '../../runtime/seed.ts';
import { t } from '../../ui/language.ts';
import { networkOf } from './addresses.ts';
import { SHUTTING_DOWN } from './http.ts';
import { listen } from './network.ts';

export const CLASSIC_LIMITS = {
  connections: 1024,
  connectionsPerAddress: 256,
  lineLength: 4096,
  /** A whole game takes a few dozen. Lines are counted, not bytes, since each costs a parse. */
  linesReceived: 1000,
  bytesUnsent: 256 * 1024,
  lobbyMs: 60 * 60_000,
  /** The predecessor's client shows an error if the socket closes while the result is up. */
  lingerMs: 5 * 60_000,
};

export async function loadClassicBank(file: string, settings?: OptionValues): Promise<Bank> {
  const bytes = readUserFile(file, MAX_BANK_BYTES);
  return naming(file, async () => {
    const bank = await readPlayableBank(bytes, settings, { readBeside: filesBeside(file) });
    checkBank(bank);
    return bank;
  });
}

/** A client, which is closed if it sends or leaves unread more than any game needs. */
class Peer {
  readonly network: string;
  private onLine: ((line: string) => void) | undefined;
  private deadline: NodeJS.Timeout | undefined;
  private lines = 0;

  constructor(
    readonly socket: Socket,
    private readonly limits: typeof CLASSIC_LIMITS,
    private readonly language: Language | undefined,
  ) {
    this.network = networkOf(socket.remoteAddress);
    socket.setNoDelay().setKeepAlive(true, 30_000);
    socket.on('error', () => socket.destroy()).on('close', () => clearTimeout(this.deadline));
    readLines(socket, limits.lineLength, (line) => {
      if (++this.lines > limits.linesReceived) socket.destroy();
      else this.onLine?.(line);
    });
  }

  send(message: ServerMessage): void {
    const { socket } = this;
    if (socket.writableLength > this.limits.bytesUnsent) socket.destroy();
    if (socket.writable) socket.write(`${JSON.stringify(message)}\n`);
  }

  dismiss(reason: Text): void {
    this.send({ tipo: 'AGUARDE', msg: format(reason, this.language), adeus: true });
    this.socket.destroySoon();
  }

  closeAfter(ms: number, reason?: Text): void {
    if (this.socket.destroyed) return;
    this.deadline = setTimeout(() => (reason ? this.dismiss(reason) : this.socket.destroy()), ms);
  }

  /** Cancels `closeAfter`. */
  startPlaying(onLine: (line: string) => void): void {
    this.onLine = onLine;
    clearTimeout(this.deadline);
  }
}

export class ClassicPort {
  private readonly server = net.createServer((socket) => this.admit(socket));
  private readonly peers = new Set<Peer>();
  private waiting: Peer | undefined;
  private games = 0;

  /** Programs read this port, so it speaks English unless it is given a `language`. */
  constructor(
    private readonly bank: Bank | undefined,
    private readonly language: Language | undefined,
    private readonly tell: (line: Text) => void,
    private readonly limits = CLASSIC_LIMITS,
  ) {}

  listen(host: string, port: number): Promise<number> {
    return listen(this.server, host, port, '--quiz-port');
  }

  close(): void {
    this.server.close();
    for (const peer of this.peers) peer.dismiss(SHUTTING_DOWN);
  }

  private admit(socket: Socket): void {
    const peer = new Peer(socket, this.limits, this.language);
    if (!this.hasSpaceFor(peer)) {
      peer.dismiss(msg('server.classic.full', 'The server is full. Try again later.'));
      return;
    }
    this.peers.add(peer);
    socket.on('close', () => this.peers.delete(peer));
    const first = this.waiting?.socket.writable ? this.waiting : undefined;
    this.waiting = first ? undefined : peer;
    peer.send(greeting(first ? 1 : 0, this.language));
    if (first) this.play([first, peer]);
    else {
      peer.closeAfter(
        this.limits.lobbyMs,
        msg('server.classic.noOpponent', 'No opponent came within an hour.'),
      );
    }
  }

  private hasSpaceFor({ network }: Peer): boolean {
    const neighbours = [...this.peers].filter((other) => other.network === network);
    const { connections, connectionsPerAddress } = this.limits;
    return this.peers.size < connections && neighbours.length < connectionsPerAddress;
  }

  private play(pair: Peer[]): void {
    const game = ++this.games;
    this.tell(msg('serve.classic.begins', 'Classic game {game} begins.', { game }));
    const fail = (error: unknown): void => {
      console.error(
        t('serve.classic.failed', 'Classic game {game} failed: {cause}', {
          game,
          cause: plainLine(describeError(error)),
        }),
      );
      for (const peer of pair)
        peer.dismiss(msg('server.classic.fault', 'The game stopped because of a fault.'));
    };
    // A fault ends this game and no other.
    const guarded = (work: () => void): void => {
      try {
        work();
      } catch (error) {
        fail(error);
      }
    };
    const listener: DuelListener = {
      send: (seat, message) => pair[seat].send(message),
      ended: (outcome) => {
        this.tell(msg('serve.classic.ended', 'Classic game {game}: {outcome}', { game, outcome }));
        for (const peer of pair) peer.closeAfter(this.limits.lingerMs);
      },
      failed: fail,
    };
    const duel = new HostedDuel(this.bank, newSecret(), listener, this.language);
    for (const [seat, peer] of pair.entries()) {
      peer.startPlaying((line) => guarded(() => duel.hear(seat, line)));
      peer.socket.on('close', () => guarded(() => duel.leave(seat)));
    }
    const advance = (): void => {
      duel.advance();
      const wait = duel.dueIn();
      if (wait !== undefined) setTimeout(() => guarded(advance), Math.max(0, Math.ceil(wait)));
    };
    guarded(() => {
      duel.start();
      advance();
    });
  }
}
