const MB = 2 ** 20;

/**
 * No address gets over a quarter of anything, and a class of 200 behind one is never refused.
 * docs/reference/limits.md lists them.
 */
export const LIMITS = {
  connections: 10_000,
  connectionsPerAddress: 2000,
  rooms: 2000,
  roomsPerAddress: 500,
  requests: { burst: 5000, perSecond: 200 },
  wrongCodes: { burst: 600, perSecond: 1 },
  /** Of one token or link key, while its address is past one of the two above. */
  credentialUses: { burst: 600, perSecond: 10 },
  frames: { burst: 400, perSecond: 100 },
  uploadBytes: 32 * MB,
  /** What a file holds, as JSON. */
  readUploadBytes: 32 * MB,
  allUploadBytes: 256 * MB,
  uploadBytesPerAddress: 64 * MB,
  unreadBytes: MB,
  heapShareForNew: 1 / 2,
  heapShareForMoves: 2 / 3,
  /** Of each of the two above. */
  heapSharePerAddress: 1 / 4,
  threads: 8,
  threadsPerAddress: 2,
  threadMb: 512,
  taskMs: 20_000,
};
