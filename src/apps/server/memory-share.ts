// Keeps the rooms of one address to its share of the heap. V8 cannot say who holds what, so a
// room's part is estimated.

import v8 from 'node:v8';
import { msg } from '../../engine/messages.ts';
import type { MemoryGuard } from '../../rooms/host/environment.ts';
import type { Room } from '../../rooms/host/room.ts';
import type { RoomMatch } from '../../rooms/host/room-match.ts';
import type { AddressUsage, RoomSlot } from './addresses.ts';
import { HttpError } from './http.ts';
import { LIMITS } from './limits.ts';
import type { HeapGuard } from './memory.ts';

/** Measured on Mines, Maze and Quiz, and rounded up. `serialized` is for each byte that V8 writes. */
const BYTES = { room: 24_000, member: 2000, move: 200, serialized: 2 };
const HEAP_BYTES = v8.getHeapStatistics().heap_size_limit;

/** Taken once for each match, since the log is what grows. */
const sizes = new WeakMap<RoomMatch, { state: number; view: number }>();

function bytesOf(data: unknown): number {
  return v8.serialize(data).length * BYTES.serialized;
}

function estimatedBytes({ members, match }: Room): number {
  const empty = BYTES.room + members.all.length * BYTES.member;
  if (!match) return empty;
  const { played } = match;
  const size = sizes.get(match) ?? {
    state: bytesOf(played.state),
    view: bytesOf(played.observe(0)),
  };
  sizes.set(match, size);
  // The last view of each seat is kept, and one for all who watch.
  const views = 1 + members.people.filter(({ seat }) => seat !== null).length;
  return empty + size.state + size.view * views + played.log.length * BYTES.move;
}

/** The guard of one room, which counts the other rooms of the address that opened it. */
export class MemoryShare implements MemoryGuard {
  constructor(
    private readonly heap: HeapGuard,
    private readonly address: AddressUsage,
    private readonly slot: RoomSlot,
    private readonly shareBytes = HEAP_BYTES * LIMITS.heapSharePerAddress,
  ) {}

  requireSpare(): void {
    this.heap.requireSpare(this.address);
    if (this.usedBytes() <= this.shareBytes * LIMITS.heapShareForNew) return;
    throw new HttpError(
      429,
      msg(
        'server.tooMuchMemory',
        'The rooms of this address use all the memory that one may. Close one, or try again later.',
      ),
    );
  }

  /** A small room is not ended for what its neighbours at the same address have taken. */
  get isExhausted(): boolean {
    if (this.heap.isExhausted) return true;
    const { room } = this.slot;
    const used = this.usedBytes();
    if (!room || used <= this.shareBytes * LIMITS.heapShareForMoves) return false;
    return estimatedBytes(room) >= used / this.address.rooms.size;
  }

  private usedBytes(): number {
    let used = 0;
    for (const { room } of this.address.rooms) used += room ? estimatedBytes(room) : BYTES.room;
    return used;
  }
}
