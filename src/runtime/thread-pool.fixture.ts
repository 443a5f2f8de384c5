import { serveTasks } from './thread-pool.ts';

/** Spawns threads that run on this one. What they are sent and answer is cloned all the same. */
export function inlineThread(doTask) {
  return (onReply) => {
    let take = (_event) => {};
    const port = {
      addEventListener: (_type, listener) => (take = listener),
      postMessage: (reply) => onReply(structuredClone(reply)),
    };
    serveTasks(port, doTask);
    return { postMessage: (task) => take({ data: structuredClone(task) }), terminate() {} };
  };
}
