// Watches the heap. Rooms that are each within their limits can still fill it, which would end them all.

import v8 from 'node:v8';
import vm from 'node:vm';
import { msg } from '../../engine/messages.ts';
import type { MemoryGuard } from '../../rooms/host/environment.ts';
import { HttpError } from './http.ts';
import { LIMITS } from './limits.ts';

/** A collection pauses every room. */
const COLLECT_EVERY_MS = 5000;

interface Heap {
  /** From 0 to 1, garbage included. */
  usedShare(): number;
  collect(): void;
}

const V8_HEAP: Heap = {
  usedShare(): number {
    const { used_heap_size, heap_size_limit } = v8.getHeapStatistics();
    return used_heap_size / heap_size_limit;
  },
  collect(): void {
    // An idle process never collects by itself, and would go on refusing after its rooms had closed.
    v8.setFlagsFromString('--expose-gc');
    vm.runInNewContext('gc')();
  },
};

export class HeapGuard implements MemoryGuard {
  private collected = { at: Number.NEGATIVE_INFINITY, usedShare: 0 };

  constructor(private readonly heap = V8_HEAP) {}

  /** What others have filled still leaves some for the server's own machine. */
  requireSpare(asker?: { isOwnMachine: boolean }): void {
    const most = asker?.isOwnMachine ? LIMITS.heapShareForMoves : LIMITS.heapShareForNew;
    if (!this.isAbove(most)) return;
    throw new HttpError(
      503,
      msg('server.shortOfMemory', 'This server is short of memory. Try again later.'),
    );
  }

  /** Goes by the last collection, so that garbage never ends a game. */
  get isExhausted(): boolean {
    const most = LIMITS.heapShareForMoves;
    return this.isAbove(most) && this.collected.usedShare > most;
  }

  private isAbove(share: number): boolean {
    if (this.heap.usedShare() <= share) return false;
    if (performance.now() - this.collected.at >= COLLECT_EVERY_MS) {
      this.heap.collect();
      this.collected = { at: performance.now(), usedShare: this.heap.usedShare() };
    }
    return this.heap.usedShare() > share;
  }
}
