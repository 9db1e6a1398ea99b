import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const BIN = fileURLToPath(new URL('../../../apps/pipeline/bin/viewsphere.js', import.meta.url));

export interface Cost {
  readonly wallMilliseconds: number;
  /** Of all of node's threads, and not of ffmpeg. */
  readonly cpuMilliseconds: number;
  readonly peakMegabytes: number;
}

/** Makes a process tell its own use of resources as it ends. */
const REPORTER = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`)}`;

/** Runs node once, without keeping its output. */
export function costOfNode(args: readonly string[], cwd: string): Cost {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--import', REPORTER, ...args], {
    cwd,
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  const wallMilliseconds = performance.now() - start;
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed: ${output[2]}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(String(output[3]));
  return { wallMilliseconds, cpuMilliseconds: (userCPUTime + systemCPUTime) / 1000, peakMegabytes: maxRSS / 1000 };
}
