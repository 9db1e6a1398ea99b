import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { InputError, LimitError, ModelError, ViewsphereError } from '@viewsphere/core';
import { loadSharp } from '@viewsphere/io/internal/node';
import { type JobName, startJob } from './jobs.ts';
import type { Reply } from './worker.ts';

const ERROR_TYPES: Readonly<Record<string, typeof ViewsphereError>> = {
  InputError,
  LimitError,
  ModelError,
  ViewsphereError,
};

/** Something that does one task at a time. */
export interface Lane {
  run(task: unknown): Promise<unknown>;
  close?(): void;
}

export function laneOnThisThread(name: JobName, setup: unknown): Lane {
  const started = startJob(name, setup);
  return { run: async (task) => (await started)(task) };
}

export function laneOnWorker(name: JobName, setup: unknown): Lane {
  const worker = new Worker(new URL('worker.js', import.meta.url), { workerData: { name, setup } });
  let crash: Error | undefined;
  worker.on('error', (error) => {
    crash = error;
  });
  return {
    async run(task) {
      if (crash) throw crash;
      worker.postMessage(task);
      const [reply] = (await once(worker, 'message')) as [Reply];
      if ('result' in reply) return reply.result;
      throw Object.assign(new (ERROR_TYPES[reply.error.name] ?? Error)(), reply.error);
    },
    close() {
      // On glibc, sharp's libraries must not be unloaded with the last worker that used them.
      loadSharp();
      worker.terminate();
    },
  };
}
