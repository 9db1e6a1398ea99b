import { InputError } from '@viewsphere/core';

/** Optical flow holds an object well for a fifth of a second, and a new one does not wait longer to be found. */
export const SEARCHES_PER_SECOND = 5;
/** Containers round the times of frames to milliseconds. */
const ROUNDING_SECONDS = 0.004;

export function checkSearchRate(searchesPerSecond: number): void {
  if (!(searchesPerSecond > 0)) throw new InputError(`searchesPerSecond must be above 0, not ${searchesPerSecond}`);
}

export function isSearchDue(sinceSeconds: number, searchesPerSecond: number): boolean {
  return sinceSeconds >= 1 / searchesPerSecond - ROUNDING_SECONDS;
}

/** Says for each frame's time in turn whether to search it. Times alone decide, so searches can run ahead on threads. */
export function createSearchSchedule(searchesPerSecond = SEARCHES_PER_SECOND): (timeSeconds: number) => boolean {
  checkSearchRate(searchesPerSecond);
  let searchedSeconds = -Infinity;
  return (timeSeconds) => {
    const isDue = isSearchDue(timeSeconds - searchedSeconds, searchesPerSecond);
    if (isDue) searchedSeconds = timeSeconds;
    return isDue;
  };
}
