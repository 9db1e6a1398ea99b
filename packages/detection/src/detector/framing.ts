import { type Box, boxAround, boxCentre, type ObjectView, projectPoints, type Size } from '@viewsphere/core';

type Viewing = Pick<ObjectView, 'azimuthDegrees' | 'elevationDegrees' | 'distanceRadii'>;

/** The perspective of an ordinary photo, where no pose has been fitted. */
export const USUAL_DISTANCE_RADII = 4;
/** Closer than this, the camera would be inside the object's box. */
const NEAREST_RADII = 1.5;

export function shapeExtent(hull: Float32Array, view: ObjectView): Box {
  return boxAround(projectPoints(view, hull));
}

export function fillBox(hull: Float32Array, viewing: Viewing, box: Box): ObjectView {
  const extent = shapeExtent(hull, { ...viewing, centre: [0, 0], radiusPixels: 1 });
  const radiusPixels = (box[2] + box[3]) / (extent[2] + extent[3]);
  const [[x, y], [offsetX, offsetY]] = [boxCentre(box), boxCentre(extent)];
  return { ...viewing, centre: [x - offsetX * radiusPixels, y - offsetY * radiusPixels], radiusPixels };
}

/** The view in which the shape fills a box. A focal length replaces the given distance by the one that the size implies. */
export function frameShape(
  hull: Float32Array,
  viewing: Viewing,
  box: Box,
  image: Size,
  focalPixels?: number,
): ObjectView {
  let view = fillBox(hull, viewing, box);
  if (focalPixels === undefined) return view;
  // Size and perspective depend on each other a little; a few rounds settle them.
  for (let round = 0; round < 3; round++) {
    const rangePixels = Math.hypot(focalPixels, view.centre[0] - image.width / 2, view.centre[1] - image.height / 2);
    view = fillBox(hull, { ...viewing, distanceRadii: Math.max(NEAREST_RADII, rangePixels / view.radiusPixels) }, box);
  }
  return view;
}
