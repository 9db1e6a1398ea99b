import { type Box, boxAround, type Point, type PosedCamera } from '@viewsphere/core';

/** Where points of an object (x, y, z in turn) land in a camera's picture. */
export function seenBy({ pose, focalPixels, centre }: PosedCamera, points: ArrayLike<number>): Point[] {
  const { rotation: r, translation: t } = pose;
  return Array.from({ length: points.length / 3 }, (_, i) => {
    const along = (row: number): number =>
      r[3 * row] * points[3 * i] + r[3 * row + 1] * points[3 * i + 1] + r[3 * row + 2] * points[3 * i + 2] + t[row];
    const zoom = focalPixels / along(2);
    return [centre[0] + zoom * along(0), centre[1] + zoom * along(1)];
  });
}

export function extentIn(camera: PosedCamera, points: ArrayLike<number>): Box {
  return boxAround(seenBy(camera, points));
}
