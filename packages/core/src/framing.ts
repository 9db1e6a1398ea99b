// Fitting a shape's projection to a place in an image.
import { type Box, boxAround, boxCentre, type Point } from './box.ts';
import type { Size } from './image.ts';
import { type ObjectView, projectPoints, type Viewing } from './object-view.ts';

export function extentInView(points: ArrayLike<number>, view: ObjectView): Box {
  return boxAround(projectPoints(view, points));
}

/** The box of some points in a view whose centre is at the origin and whose radius is one pixel. */
export function unitExtent(points: ArrayLike<number>, viewing: Viewing): Box {
  return extentInView(points, { ...viewing, centre: [0, 0], radiusPixels: 1 });
}

/** The view that puts the middle of a `unitExtent` on a point, at the given scale. */
export function centreView(viewing: Viewing, extent: Box, radiusPixels: number, [x, y]: Point): ObjectView {
  const [offsetX, offsetY] = boxCentre(extent);
  return { ...viewing, centre: [x - offsetX * radiusPixels, y - offsetY * radiusPixels], radiusPixels };
}

/** Pixels of radius times radii of distance. Off the optical axis an object is farther than its depth. */
export function rangePixels(focalPixels: number, [x, y]: Point, image: Size): number {
  return Math.hypot(focalPixels, x - image.width / 2, y - image.height / 2);
}
