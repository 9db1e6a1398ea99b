import { Worker } from 'node:worker_threads';
import { InputError, LimitError, ModelError, ViewsphereError } from '@viewsphere/core';
import { loadSharp } from '@viewsphere/io';
import { type JobName, type ResultOf, type SetupOf, startJob, type TaskOf } from './jobs.ts';
import type { Reply } from './worker.ts';

export interface Pool<Task, Result> {
  /** How many tasks to have under way, so that one slow task leaves no thread waiting. */
  readonly ahead: number;
  /** Runs a task on the next free thread. */
  run(task: Task): Promise<Result>;
  /** Stops the threads. Tasks that are under way never settle. */
  close(): void;
}

interface Waiting {
  readonly task: unknown;
  readonly resolve: (result: never) => void;
  readonly reject: (error: unknown) => void;
}

const ERROR_TYPES: Readonly<Record<string, typeof ViewsphereError>> = {
  InputError,
  LimitError,
  ModelError,
  ViewsphereError,
};

function createWorkerPool<Task, Result>(name: JobName, setup: unknown, threads: number): Pool<Task, Result> {
  const queue: Waiting[] = [];
  const idle: Worker[] = [];
  const current = new Map<Worker, Waiting | undefined>();

  function startWorker(): Worker {
    const worker = new Worker(new URL('worker.js', import.meta.url), { workerData: { name, setup } });
    worker.on('message', (reply: Reply) => {
      const waiting = current.get(worker);
      idle.push(worker);
      dispatch();
      if ('result' in reply) waiting?.resolve(reply.result as never);
      else waiting?.reject(Object.assign(new (ERROR_TYPES[reply.error.name] ?? Error)(), reply.error));
    });
    worker.on('error', (error) => {
      current.get(worker)?.reject(error);
      current.delete(worker);
      dispatch();
    });
    return worker;
  }

  // Threads start as tasks call for them, so a short job on a large machine starts few.
  function dispatch(): void {
    while (queue.length > 0 && (idle.length > 0 || current.size < threads)) {
      const worker = idle.pop() ?? startWorker();
      const waiting = queue.shift() as Waiting;
      current.set(worker, waiting);
      worker.postMessage(waiting.task);
    }
  }

  return {
    ahead: 4 * threads,
    run: (task) =>
      new Promise((resolve, reject) => {
        queue.push({ task, resolve, reject });
        dispatch();
      }),
    close() {
      queue.length = 0;
      // On glibc, sharp's libraries must not be unloaded with the last worker that used them.
      if (current.size > 0) loadSharp();
      for (const worker of current.keys()) worker.terminate();
    },
  };
}

/** Runs a job's tasks on worker threads, or with one thread on this one. */
export function createPool<Name extends JobName>(
  name: Name,
  setup: SetupOf<Name>,
  threads: number,
): Pool<TaskOf<Name>, ResultOf<Name>> {
  if (threads > 1) return createWorkerPool(name, setup, threads);
  let last: Promise<unknown> = Promise.resolve();
  let started: ReturnType<typeof startJob> | undefined;
  let isClosed = false;
  return {
    ahead: 1,
    run(task) {
      started ??= startJob(name, setup);
      // One at a time, or every waiting task would hold a decoded photo.
      const result = last.then(async () => (isClosed ? new Promise(() => {}) : (await started)?.(task)));
      last = result.catch(() => {});
      return result as Promise<ResultOf<Name>>;
    },
    close() {
      isClosed = true;
    },
  };
}
