// What the four corners of a rectangle in a photo say about its plane (Zhang and He 2007).

import { type Camera, InputError, type Matrix3, type Point } from '@viewsphere/core';
import { checkFinite, clamp, invert3, multiply3, similarity } from '@viewsphere/core/internal';
import { homographyBetween } from '@viewsphere/pose';
import { MAX_FOCAL_ZOOM } from '@viewsphere/pose/internal';

/** The right angle outweighs the usual focal length once both pairs of sides converge by about this much. */
const CLEAR_PERSPECTIVE = 0.02;

export function checkCorners(corners: readonly Point[]): void {
  if (!Array.isArray(corners as unknown) || corners.length !== 4)
    throw new InputError('corners must be four points, each [x, y]');
  checkFinite(
    'corners',
    corners.flatMap((corner) => [corner?.[0], corner?.[1]]),
  );
  const turnsRight = corners.every(([x, y], i) => {
    const [next, after] = [corners[(i + 1) % 4], corners[(i + 2) % 4]];
    return (next[0] - x) * (after[1] - next[1]) - (next[1] - y) * (after[0] - next[0]) > 1;
  });
  if (!turnsRight)
    throw new InputError(
      'the corners must go clockwise round a rectangle: top left, top right, bottom right, bottom left',
    );
}

/** From the square of side 1 about the origin, with y up, to the corners. */
function fromSquare(corners: readonly Point[]): Matrix3 {
  return homographyBetween(
    [
      [-0.5, 0.5],
      [0.5, 0.5],
      [0.5, -0.5],
      [-0.5, -0.5],
    ],
    corners,
  );
}

/** The same, to the camera's rays. Its columns are the two sides and the centre in the camera's frame, up to scale. */
export function rectangleInCamera(corners: readonly Point[], { focalPixels, centre }: Camera): Matrix3 {
  return multiply3(invert3(similarity(focalPixels, ...centre)), fromSquare(corners));
}

/** The homography from the plane of a rectangle that is `width` wide, with the origin at its centre, to the photo. */
export function rectanglePlane(
  corners: readonly Point[],
  camera: Camera,
  isFocalGuessed: boolean,
  width: number,
): Matrix3 {
  const h = rectangleInCamera(corners, camera);
  const squares = h[0] ** 2 + h[1] ** 2 + h[3] ** 2 + h[4] ** 2;
  const [across, away] = [(h[0] * h[1] + h[3] * h[4]) / squares, (h[6] * h[7]) / squares];
  // The sides meet at a right angle when across + away · zoom² = 0.
  const prior = CLEAR_PERSPECTIVE ** 4;
  const zoom = isFocalGuessed
    ? Math.sqrt(clamp((prior - across * away) / (prior + away * away), 1 / MAX_FOCAL_ZOOM, MAX_FOCAL_ZOOM ** 2))
    : 1;
  const aspect = Math.hypot(h[1], h[4], zoom * h[7]) / Math.hypot(h[0], h[3], zoom * h[6]);
  return multiply3(fromSquare(corners), [1 / width, 0, 0, 0, 1 / (width * aspect), 0, 0, 0, 1]);
}
