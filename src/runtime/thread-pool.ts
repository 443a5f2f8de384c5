// The one pool of worker threads, for a screen's jobs, the server and the arena. It is handed a way
// to start a thread, so it runs in Node and in a browser. `serveTasks` is the worker's side.
import { describeError, errorText, GameFault, InputError } from '../engine/errors.ts';
import type { Text } from '../engine/messages.ts';

/** An error as plain data: one that is posted as it is loses its class and its `text`. */
interface PostedError {
  name: string;
  text: Text;
  stack?: string;
  isGameFault?: boolean;
}

export type TaskReply = { output: unknown } | { error: PostedError };

export interface Thread<Task> {
  postMessage(task: Task): void;
  terminate(): unknown;
}

export type SpawnThread<Task> = (
  onReply: (reply: TaskReply) => void,
  onCrash: (error: Error) => void,
) => Thread<Task>;

export type TaskRunner<Task> = Pick<ThreadPool<Task>, 'run' | 'cancel'>;

interface PoolLimits {
  threads: number;
  /** For the tasks of all the owners in one group. */
  threadsPerGroup?: number;
  /** A task that takes longer fails with `text`, and its thread is ended. */
  timeout?: { ms: number; text: Text };
  /** A thread that has no task for this long is ended. */
  idleMs?: number;
}

interface QueuedTask<Task> {
  owner: object;
  group?: object;
  task(): Task;
  resolve(output: unknown): void;
  reject(error: unknown): void;
}

function toPosted(error: unknown): PostedError {
  if (!(error instanceof Error)) return { name: 'Error', text: describeError(error) };
  const { name, stack } = error;
  return { name, text: errorText(error), stack, isGameFault: error instanceof GameFault };
}

function fromPosted({ name, text, stack, isGameFault }: PostedError): Error {
  if (isGameFault) return new GameFault(text);
  const error = name === 'InputError' ? new InputError(text) : new Error(String(text));
  return Object.assign(error, { name, stack });
}

/** A worker's `parentPort` in Node, or its global object in a browser. */
interface TaskPort {
  addEventListener(type: 'message', listener: (event: object) => void): void;
  postMessage(reply: TaskReply): void;
}

/** Answers each task that a pool sends with its output or its error. */
export function serveTasks<Task>(port: TaskPort | null, doTask: (task: Task) => unknown): void {
  port?.addEventListener('message', async (event) => {
    try {
      port.postMessage({ output: await doTask((event as { data: Task }).data) });
    } catch (error) {
      port.postMessage({ error: toPosted(error) });
    }
  });
}

interface Slot<Task> {
  thread: Thread<Task>;
  running?: QueuedTask<Task>;
  lastOwner?: object;
  timer?: ReturnType<typeof setTimeout>;
}

/**
 * An owner's tasks run one at a time, in order. Another thread starts when all are busy, so a heavy
 * task delays only its own owner.
 */
export class ThreadPool<Task> {
  private readonly slots = new Set<Slot<Task>>();
  private readonly queue = new Set<QueuedTask<Task>>();

  constructor(
    private readonly spawn: SpawnThread<Task>,
    private readonly limits: PoolLimits,
  ) {}

  /** `task` is called at the last moment, so that a bot is shown the newest view. */
  run<Output>(owner: object, task: () => Task, group?: object): Promise<Output> {
    return new Promise((resolve, reject) => {
      this.queue.add({ owner, group, task, resolve, reject });
      this.dispatch();
    });
  }

  /** Drops the owner's tasks, whose promises never settle. An idle thread is kept. */
  cancel(owner: object): void {
    for (const queued of this.queue) if (queued.owner === owner) this.queue.delete(queued);
    for (const slot of [...this.slots]) {
      if (slot.lastOwner === owner) slot.lastOwner = undefined;
      if (slot.running?.owner === owner) this.end(slot);
    }
  }

  /** Resolves once the threads have ended. A later task starts a new one. */
  async close(): Promise<void> {
    this.queue.clear();
    await Promise.all([...this.slots].map((slot) => this.end(slot)));
  }

  private dispatch(): void {
    for (const queued of this.queue) {
      if (this.mustWait(queued)) continue;
      const slot = this.slotFor(queued.owner);
      if (!slot) return;
      this.queue.delete(queued);
      this.begin(slot, queued);
    }
  }

  private mustWait({ owner, group }: QueuedTask<Task>): boolean {
    const running = [...this.slots].flatMap((slot) => slot.running ?? []);
    if (running.some((other) => other.owner === owner)) return true;
    const inGroup = running.filter((other) => group && other.group === group);
    return inGroup.length >= (this.limits.threadsPerGroup ?? Infinity);
  }

  /** The same thread as last time if it is free, because bots keep their memories there. */
  private slotFor(owner: object): Slot<Task> | undefined {
    const idle = [...this.slots].filter(({ running }) => !running);
    if (idle.length > 0) return idle.find(({ lastOwner }) => lastOwner === owner) ?? idle[0];
    if (this.slots.size >= this.limits.threads) return undefined;
    const slot: Slot<Task> = {
      thread: this.spawn(
        (reply) => this.finish(slot, reply),
        (error) => this.end(slot, error),
      ),
    };
    this.slots.add(slot);
    return slot;
  }

  private begin(slot: Slot<Task>, queued: QueuedTask<Task>): void {
    const { timeout } = this.limits;
    slot.running = queued;
    slot.lastOwner = queued.owner;
    clearTimeout(slot.timer);
    if (timeout) {
      slot.timer = setTimeout(() => this.end(slot, new InputError(timeout.text)), timeout.ms);
    }
    try {
      slot.thread.postMessage(queued.task());
    } catch (error) {
      queueMicrotask(() => this.end(slot, error));
    }
  }

  private finish(slot: Slot<Task>, reply: TaskReply): void {
    const { running } = slot;
    const { idleMs } = this.limits;
    if (!running) return;
    slot.running = undefined;
    clearTimeout(slot.timer);
    if (idleMs) slot.timer = setTimeout(() => this.end(slot), idleMs);
    if ('output' in reply) running.resolve(reply.output);
    else running.reject(fromPosted(reply.error));
    this.dispatch();
  }

  private end(slot: Slot<Task>, error?: unknown): unknown {
    if (!this.slots.delete(slot)) return undefined;
    clearTimeout(slot.timer);
    if (error) slot.running?.reject(error);
    slot.running = undefined;
    const ended = slot.thread.terminate();
    this.dispatch();
    return ended;
  }
}
