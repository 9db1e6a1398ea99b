import type { Progress } from '@viewsphere/core';
import { say, showStatus } from './messages.ts';

const TERMINAL_INTERVAL_SECONDS = 0.2;
const LOG_INTERVAL_SECONDS = 3;
/** Lines in a log come ever more rarely, so that a long job leaves few. */
const LOG_BACKOFF = 0.1;

export function formatDuration(seconds: number): string {
  if (seconds < 89.5) return `${Math.max(1, Math.round(seconds))} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

export interface ProgressDisplay {
  /** Fits `onProgress`. It is cheap enough to call for every frame. */
  readonly update: (progress: Progress) => void;
  /** Clears the line. */
  finish(): void;
}

/** Shows progress and the time left on stderr: in one line on a terminal, and now and then in a log. */
export function startProgress(): ProgressDisplay {
  const start = Date.now();
  const { isTTY } = process.stderr;
  let dueSeconds = isTTY ? TERMINAL_INTERVAL_SECONDS : LOG_INTERVAL_SECONDS;
  return {
    update({ stage, fraction }) {
      const seconds = (Date.now() - start) / 1000;
      if (seconds < dueSeconds || fraction >= 1) return;
      dueSeconds =
        seconds + (isTTY ? TERMINAL_INTERVAL_SECONDS : Math.max(LOG_INTERVAL_SECONDS, seconds * LOG_BACKOFF));
      const left = `, about ${formatDuration((seconds * (1 - fraction)) / fraction)} left`;
      (isTTY ? showStatus : say)(fraction > 0 ? `${stage}: ${Math.floor(100 * fraction)}%${left}` : stage);
    },
    finish: () => say(),
  };
}

/** Shows the progress of `work` while it lasts. */
export async function withProgress<Result>(
  work: (onProgress: ProgressDisplay['update']) => Promise<Result>,
): Promise<Result> {
  const { update, finish } = startProgress();
  return work(update).finally(finish);
}
