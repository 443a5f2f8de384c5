// Starts Node's worker threads for a `ThreadPool`.

import type { Worker, WorkerOptions } from 'node:worker_threads';
import type { OutsideModule } from '../../runtime/outside/rules.ts';
import type { TaskReply } from '../../runtime/thread-pool.ts';

const OUTSIDE_MODULES = 'tickcade.outsideModules';

/** Not imported, since most starts need no thread and loading it slows them. */
function threads(): typeof import('node:worker_threads') {
  return process.getBuiltinModule('node:worker_threads');
}

/** Every thread that starts from now on inherits the list. */
export function shareOutsideModules(modules: OutsideModule[]): void {
  threads().setEnvironmentData(OUTSIDE_MODULES, modules);
}

export function sharedOutsideModules(): OutsideModule[] {
  return (threads().getEnvironmentData(OUTSIDE_MODULES) ?? []) as OutsideModule[];
}

/** The build puts every entry point and chunk in one folder, where `script` is found. */
export function startWorker<Reply>(
  script: string,
  onReply: (reply: Reply) => void,
  onCrash: (error: Error) => void,
  options?: WorkerOptions,
): Worker {
  const { Worker } = threads();
  return new Worker(new URL(script, import.meta.url), options)
    .on('message', onReply)
    .on('error', onCrash)
    .on('exit', (status) => onCrash(new Error(`A worker thread exited with status ${status}.`)));
}

/** For a screen or the server. It does not keep the process alive. */
export function spawnTaskThread(
  onReply: (reply: TaskReply) => void,
  onCrash: (error: Error) => void,
  options?: WorkerOptions,
): Worker {
  const worker = startWorker('./task-worker.js', onReply, onCrash, options);
  worker.unref();
  return worker;
}
