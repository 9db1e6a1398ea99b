// Azimuth is in degrees: 0 sees the front, 90 has the nose pointing to the image's left, 180 sees the rear.

export const RADIANS_PER_DEGREE = Math.PI / 180;

/** The base viewpoints, 45° apart from the front, named by the object's own left and right. */
export const DIRECTIONS = [
  'front',
  'front-left',
  'left',
  'rear-left',
  'rear',
  'rear-right',
  'right',
  'front-right',
] as const;

export const SECTOR_DEGREES = 360 / DIRECTIONS.length;

export type Direction = (typeof DIRECTIONS)[number];

/** The same angle in [0, 360). */
export function wrapDegrees(degrees: number): number {
  return degrees > 0 && degrees < 360 ? degrees : ((degrees % 360) + 360) % 360;
}

/** The shortest turn from one angle to another, in [-180, 180). */
export function turnDegrees(from: number, to: number): number {
  return wrapDegrees(to - from + 180) - 180;
}

/** Which of `count` equal sectors holds the azimuth. Sector 0 is centred on the front. */
export function azimuthSector(azimuthDegrees: number, count: number = DIRECTIONS.length): number {
  return Math.round((wrapDegrees(azimuthDegrees) * count) / 360) % count;
}

/** The name of the nearest of the eight base viewpoints. */
export function directionOf(azimuthDegrees: number): Direction {
  return DIRECTIONS[azimuthSector(azimuthDegrees)];
}
