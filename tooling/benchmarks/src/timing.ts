import { median } from '@viewsphere/core/internal';

const ROUNDS = 5;
const SETTLED_ROUNDS = 4;
const ROUND_MILLISECONDS = 100;

export function cpuNow(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function timeRound(work: () => unknown): number {
  const start = cpuNow();
  let calls = 0;
  for (; cpuNow() - start < ROUND_MILLISECONDS; calls++) work();
  return (cpuNow() - start) / calls;
}

/**
 * The CPU time of one call: the median over five rounds, as in python/timing.py. Before those, the engine gets rounds to
 * compile in, until several in a row are no quicker than the best.
 */
export function cpuMilliseconds(work: () => unknown): number {
  for (
    let best = timeRound(work), settled = best > ROUND_MILLISECONDS ? SETTLED_ROUNDS : 0;
    settled < SETTLED_ROUNDS;
  ) {
    const time = timeRound(work);
    settled = time < 0.95 * best ? 0 : settled + 1;
    best = Math.min(best, time);
  }
  return median(Array.from({ length: ROUNDS }, () => timeRound(work)));
}
