import type { JobOptions } from '@viewsphere/core';
import { plural } from '@viewsphere/core/internal';
import { inOrder } from './in-order.ts';
import type { JobName, ResultOf, SetupOf, TaskOf } from './jobs.ts';
import { createPool } from './pool.ts';
/** Runs a job on each task, on up to `threads` threads, and gives the results in order. `noun` is for the progress. */
export async function runAll<Name extends JobName>(
  name: Name,
  setup: SetupOf<Name>,
  tasks: readonly TaskOf<Name>[],
  { threads, noun, onProgress }: JobOptions & { readonly threads: number; readonly noun: string },
): Promise<ResultOf<Name>[]> {
  const pool = createPool(name, setup, Math.min(threads, tasks.length));
  const results: ResultOf<Name>[] = [];
  try {
    for await (const result of inOrder(tasks, pool.ahead, pool.run)) {
      const done = results.push(result);
      onProgress?.({ stage: `${done} of ${plural(tasks.length, noun)}`, fraction: done / tasks.length });
    }
  } finally {
    pool.close();
  }
  return results;
}
