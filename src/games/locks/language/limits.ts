/** Each is far above what a lesson needs, and keeps a refusal quick. */
export const LIMITS = {
  characters: 50_000,
  /** Of a file: four to a character. */
  bytes: 200_000,
  /** Blocks, brackets and signs inside one another. */
  depth: 40,
  /** In one expression. */
  operators: 100,
  /** Variables, mutexes and the rest that one thread can see. */
  names: 200,
  nameLength: 40,
  threads: 16,
  /** Compiled, in all the copies of all the threads. */
  instructions: 20_000,
  /** What a semaphore may start at. */
  permits: 1_000_000,
} as const;
