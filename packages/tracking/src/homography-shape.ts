// What a homography from view units does at the view's centre.

import { type Matrix3, transformPoint } from '@viewsphere/core';
import { homographyJacobian, similarity } from '@viewsphere/core/internal';

/** How much it enlarges the direction that it enlarges most, and the one least. */
export function principalZooms(homography: Matrix3): [most: number, least: number] {
  const [a, b, c, d] = homographyJacobian(homography, [0, 0]);
  const even = Math.hypot(a + d, c - b) / 2;
  const odd = Math.hypot(a - d, c + b) / 2;
  return [even + odd, Math.abs(even - odd)];
}

export function squeezeOf(homography: Matrix3): number {
  const [most, least] = principalZooms(homography);
  return most / least;
}

/** In radians. */
export function rollOf(homography: Matrix3): number {
  const [a, b, c, d] = homographyJacobian(homography, [0, 0]);
  return Math.atan2(c - b, a + d);
}

/** The homography without its shear and perspective, or `share` of the way there. */
export function flattened(homography: Matrix3, share = 1): Matrix3 {
  // Foreshortening only ever shrinks, so the true size is that of the longer axis.
  const plain = similarity(principalZooms(homography)[0], ...transformPoint(homography, [0, 0]), rollOf(homography));
  return plain.map((value, i) => share * value + ((1 - share) * homography[i]) / homography[8]);
}
