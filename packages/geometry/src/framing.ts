import { type Box, boxAround, boxCentre, type ObjectView, projectPoints } from '@viewsphere/core';

export type Viewpoint = Pick<ObjectView, 'azimuthDegrees' | 'elevationDegrees' | 'distanceRadii'>;

/** The box of some points in a view whose centre is at the origin and whose radius is one pixel. */
export function unitExtent(points: ArrayLike<number>, viewpoint: Viewpoint): Box {
  return boxAround(projectPoints({ ...viewpoint, centre: [0, 0], radiusPixels: 1 }, points));
}

/** The view that puts the middle of `extent` in the middle of a picture, at the given scale. */
export function centreView(
  viewpoint: Viewpoint,
  extent: Box,
  radiusPixels: number,
  width: number,
  height: number,
): ObjectView {
  const [x, y] = boxCentre(extent);
  return { ...viewpoint, radiusPixels, centre: [width / 2 - x * radiusPixels, height / 2 - y * radiusPixels] };
}
