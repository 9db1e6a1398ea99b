import type { Random } from '@viewsphere/core';

export { jitterBox, randomBox } from '@viewsphere/appearance/internal/training';

/** A whole number whose mean is `expected`, so that a budget can be spread over any number of photos. */
export function drawCount(expected: number, random: Random): number {
  return Math.floor(expected + random.next());
}
