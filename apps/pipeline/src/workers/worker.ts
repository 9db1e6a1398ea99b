// The entry point of a worker thread. It answers each task with its result or its error.
import { parentPort, workerData } from 'node:worker_threads';
import { startJob } from './jobs.ts';

export type Reply = { result: unknown } | { error: Pick<Error, 'name' | 'message' | 'stack'> };

const started = startJob(workerData.name, workerData.setup);
parentPort?.on('message', async (task: unknown) => {
  try {
    parentPort?.postMessage({ result: await (await started)(task) });
  } catch (error) {
    const { name, message, stack } = error as Error;
    parentPort?.postMessage({ error: { name, message, stack } });
  }
});
