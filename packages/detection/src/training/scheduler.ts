import type { JobOptions } from '@viewsphere/core';
import type { TaskInput, TaskName, TaskResult, TrainingTask } from './tasks.ts';

export type TaskRunner = (task: TrainingTask) => Promise<unknown>;

/** Hands out tasks and reports progress. Each stage owns a share of the whole, and its tasks split that evenly. */
export class Scheduler {
  readonly #runTask: TaskRunner;
  readonly #job: JobOptions;
  readonly #share: number;
  readonly #done: { fraction: number };

  constructor(runTask: TaskRunner, job: JobOptions, share = 1, done = { fraction: 0 }) {
    this.#runTask = runTask;
    this.#job = job;
    this.#share = share;
    this.#done = done;
  }

  /** A scheduler for work that is this share of the whole. */
  part(share: number): Scheduler {
    return new Scheduler(this.#runTask, this.#job, this.#share * share, this.#done);
  }

  /** Results come in the order of the inputs, whichever finishes first. */
  run<Name extends TaskName>(
    stage: string,
    share: number,
    name: Name,
    inputs: readonly TaskInput<Name>[],
  ): Promise<TaskResult<Name>[]> {
    const { onProgress, signal } = this.#job;
    signal?.throwIfAborted();
    onProgress?.({ stage, fraction: this.#done.fraction });
    return Promise.all(
      inputs.map(async (input) => {
        const result = await this.#runTask({ name, input });
        signal?.throwIfAborted();
        this.#done.fraction = Math.min(1, this.#done.fraction + (this.#share * share) / inputs.length);
        onProgress?.({ stage, fraction: this.#done.fraction });
        return result as TaskResult<Name>;
      }),
    );
  }
}

/** Runs tasks one after another on this thread. After a failure the rest do not start. */
export function inTurn(runTask: TaskRunner, signal?: AbortSignal): TaskRunner {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    last = last.then(() => {
      signal?.throwIfAborted();
      return runTask(task);
    });
    return last;
  };
}
