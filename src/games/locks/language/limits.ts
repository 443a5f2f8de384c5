/** Each is far above what a lesson needs, and keeps a refusal quick. */
export const LIMITS = {
  characters: 50_000,
  /** Blocks, brackets and signs inside one another. */
  depth: 40,
  /** In one expression. */
  operators: 100,
  /** Variables, mutexes and the rest that one thread can see. */
  names: 200,
  nameLength: 40,
  threads: 16,
  /** What a semaphore may start at. */
  permits: 1_000_000,
} as const;
