const MB = 2 ** 20;

/** Set so that a class of 200 behind one address is never refused. docs/limits.md lists them. */
export const LIMITS = {
  connections: 10_000,
  connectionsPerAddress: 2000,
  rooms: 2000,
  roomsPerAddress: 600,
  requests: { burst: 5000, perSecond: 200 },
  wrongCodes: { burst: 600, perSecond: 1 },
  frames: { burst: 400, perSecond: 100 },
  uploadBytes: 8 * MB,
  /** What a file holds, as JSON. */
  readUploadBytes: 16 * MB,
  allUploadBytes: 128 * MB,
  unreadBytes: MB,
  heapShareForNew: 1 / 2,
  heapShareForMoves: 2 / 3,
  threads: 8,
  threadMb: 512,
  taskMs: 20_000,
};
