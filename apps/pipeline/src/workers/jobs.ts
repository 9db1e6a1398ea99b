/** The work that can run on any thread. `start` is called once on each, and gives the function that does one task. */
export const JOBS = {
  detect: () => import('../detecting/detect-job.ts'),
  render: () => import('../demo/render-job.ts'),
  train: () => import('../training/train-job.ts'),
  learn: () => import('../learning/learn-job.ts'),
  track: () => import('../batch/track-job.ts'),
};

export type JobName = keyof typeof JOBS;

type Start<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>['start'];
type Handler<Name extends JobName> = Awaited<ReturnType<Start<Name>>>;

/** Set-ups, tasks and results cross between threads, so they must be plain data. */
export type SetupOf<Name extends JobName> = Parameters<Start<Name>>[0];
export type TaskOf<Name extends JobName> = Parameters<Handler<Name>>[0];
export type ResultOf<Name extends JobName> = Awaited<ReturnType<Handler<Name>>>;

export async function startJob(name: JobName, setup: unknown): Promise<(task: unknown) => unknown> {
  return (await JOBS[name]()).start(setup as never) as (task: unknown) => unknown;
}
