import type { Box, ObjectView, Size } from '@viewsphere/core';
import { boxCentre, centreView, NEAREST_RADII, rangePixels, unitExtent, type Viewing } from '@viewsphere/core/internal';

export function fillBox(hull: Float32Array, viewing: Viewing, box: Box): ObjectView {
  const extent = unitExtent(hull, viewing);
  return centreView(viewing, extent, (box[2] + box[3]) / (extent[2] + extent[3]), boxCentre(box));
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
    const distanceRadii = rangePixels(focalPixels, view.centre, image) / view.radiusPixels;
    view = fillBox(hull, { ...viewing, distanceRadii: Math.max(NEAREST_RADII, distanceRadii) }, box);
  }
  return view;
}
