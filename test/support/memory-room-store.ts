import { RoomLostError } from '../../src/rooms/journal/store.ts';

/** A `RoomStore` in memory. `beforeWrite` may delay a write, or fail it. */
export class MemoryRoomStore {
  rooms = new Map();
  beforeWrite = () => undefined;

  async create(code) {
    if (this.rooms.has(code)) return undefined;
    this.rooms.set(code, { entries: [], fence: 0 });
    return (await this.claim(code)).lease;
  }

  /** Always succeeds, as if the last owner had died. */
  async claim(code) {
    const room = this.rooms.get(code);
    const fence = ++room.fence;
    const write = (change) => {
      const fenced = () => {
        if (room.fence !== fence) throw new RoomLostError();
        change();
      };
      const delay = this.beforeWrite();
      return delay ? delay.then(fenced) : fenced();
    };
    const lease = {
      append: (entry) => write(() => room.entries.push(entry)),
      replace: (entry) => write(() => room.entries.splice(0, room.entries.length, entry)),
      release: async () => {},
      remove: async () => this.rooms.delete(code),
    };
    return { lease, entries: [...room.entries] };
  }
}
