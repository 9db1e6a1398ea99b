// Often only one face of a solid can be matched between views, so that all its known points lie in a plane. The other
// faces still show: carried through that plane, their keypoints miss the object in the other views.

import { type Box, type Matrix3, type Point, transformPoint } from '@viewsphere/core';
import { boxCentre, centredBox, invert3, multiply3 } from '@viewsphere/core/internal';
import { STRAY_SHARE } from '@viewsphere/pose/internal';
import type { StudiedView } from '../learning/learn-view.ts';
import { photoFromView } from '../model/model.ts';

/** A box may have been drawn this much too small. */
const BOX_SLACK = 1.1;

function contains([left, top, width, height]: Box, [x, y]: Point): boolean {
  return x >= left && y >= top && x <= left + width && y <= top + height;
}

/** `planes` holds, for each placed view, the homography from the plane to its units. */
export function showsOtherFace(views: readonly StudiedView[], planes: ReadonlyMap<number, Matrix3>): boolean {
  const witnesses = [...planes].map(([index, plane]) => {
    const {
      view: { box },
      photo,
    } = views[index];
    return {
      photoFromPlane: multiply3(photoFromView(box), plane),
      whole: [0, 0, photo.width, photo.height] as const,
      object: centredBox(...boxCentre(box), BOX_SLACK * box[2], BOX_SLACK * box[3]),
    };
  });
  const isOffObject = (onPlane: Point): boolean =>
    witnesses.some(({ photoFromPlane, whole, object }) => {
      const pixel = transformPoint(photoFromPlane, onPlane);
      return contains(whole, pixel) && !contains(object, pixel);
    });
  return [...planes].some(([index, plane]) => {
    const { points, count } = views[index].keypoints;
    const planeFromView = invert3(plane);
    const places = Array.from({ length: count }, (_, i) =>
      transformPoint(planeFromView, [points[2 * i], points[2 * i + 1]]),
    );
    return places.filter(isOffObject).length > STRAY_SHARE * count;
  });
}
