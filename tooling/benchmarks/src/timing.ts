import { median } from '@viewsphere/core/internal';

const ROUNDS = 5;
const ROUND_MILLISECONDS = 100;

export function cpuNow(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The CPU time of one call: the median over five rounds, after one to warm up. python/timing.py does the same. */
export function cpuMilliseconds(work: () => unknown): number {
  const rounds = Array.from({ length: ROUNDS + 1 }, () => {
    const start = cpuNow();
    let calls = 0;
    for (; cpuNow() - start < ROUND_MILLISECONDS; calls++) work();
    return (cpuNow() - start) / calls;
  });
  return median(rounds.slice(1));
}
