// A room's part of the budgets of the address that opened it: rooms, threads, memory and files.

import type { RoomEnvironment } from '../../rooms/host/environment.ts';
import type { Room } from '../../rooms/host/room.ts';
import type { TaskRunner } from '../../runtime/thread-pool.ts';
import type { AddressUsage, RoomSlot } from './addresses.ts';
import type { HeapGuard } from './memory.ts';
import { MemoryShare } from './memory-share.ts';
import { type ServerTask, threadsOf } from './threads.ts';
import type { Uploads } from './uploads.ts';

export interface Budgets {
  pool: TaskRunner<ServerTask>;
  memory: HeapGuard;
  uploads: Uploads;
}

/** It counts from now until `release`. */
export class RoomShare implements RoomSlot {
  room: Room | undefined;
  readonly limited: Pick<RoomEnvironment, 'pool' | 'memory'>;

  constructor(
    private readonly budgets: Budgets,
    readonly address: AddressUsage,
  ) {
    const { pool, memory } = budgets;
    address.rooms.add(this);
    this.limited = {
      pool: threadsOf(address, pool),
      memory: new MemoryShare(memory, address, this),
    };
  }

  hold(room: Room): void {
    this.room = room;
  }

  release(): void {
    this.address.rooms.delete(this);
    if (this.room) this.budgets.uploads.release(this.room);
  }
}
