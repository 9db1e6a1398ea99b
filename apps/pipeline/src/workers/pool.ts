import type { JobName, ResultOf, SetupOf, TaskOf } from './jobs.ts';
import { type Lane, laneOnThisThread, laneOnWorker } from './lanes.ts';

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

/**
 * Runs a job's tasks. The first runs on this thread, which is up already, so that the first result comes soon. With
 * more than one thread, workers do the rest, and start as tasks call for them.
 */
export function createPool<Name extends JobName>(
  name: Name,
  setup: SetupOf<Name>,
  threads: number,
): Pool<TaskOf<Name>, ResultOf<Name>> {
  const queue: Waiting[] = [];
  const lanes = new Set<Lane>();
  const idle: Lane[] = [];
  let own: Lane | undefined;

  function openLane(): Lane {
    const lane = own ? laneOnWorker(name, setup) : laneOnThisThread(name, setup);
    own ??= lane;
    lanes.add(lane);
    return lane;
  }

  function dispatch(): void {
    while (queue.length > 0 && (idle.length > 0 || lanes.size < Math.max(threads, 1))) {
      const lane = idle.pop() ?? openLane();
      const { task, resolve, reject } = queue.shift() as Waiting;
      lane
        .run(task)
        .then(resolve as (result: unknown) => void, reject)
        // The lane is freed only after the caller has had its result, which a next task on this thread would delay.
        .then(() => setImmediate(release, lane));
    }
  }

  function release(lane: Lane): void {
    // This thread must be free to read, write and hand out tasks.
    if (lane === own && threads > 1) lanes.delete(lane);
    else idle.push(lane);
    dispatch();
  }

  return {
    ahead: threads > 1 ? 4 * threads : 1,
    run: (task) =>
      new Promise((resolve, reject) => {
        queue.push({ task, resolve, reject });
        dispatch();
      }),
    close() {
      queue.length = 0;
      for (const lane of lanes) lane.close?.();
    },
  };
}
