import type { Vector3 } from '@viewsphere/core';

/** The shortest and the longest side that a class may have. */
export const SIDE_RANGE_METRES = [0.0001, 500] as const;

export function isClassSize(value: unknown): value is Vector3 {
  const [least, most] = SIDE_RANGE_METRES;
  const isSide = (side: unknown): boolean => typeof side === 'number' && side >= least && side <= most;
  return Array.isArray(value) && value.length === 3 && value.every(isSide);
}
