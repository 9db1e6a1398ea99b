// A view's camera in the three kinds of coordinates: the photo's pixels, the canvas's, and view units.

import { type Camera, type Matrix3, transformPoint } from '@viewsphere/core';
import { invert3, multiply3 } from '@viewsphere/core/internal';
import type { StudiedView } from '../learning/learn-view.ts';
import { photoFromView } from '../model/model.ts';

export function canvasFromPhoto({ canvas, view }: StudiedView): Matrix3 {
  return invert3(multiply3(photoFromView(view.box), canvas.viewFromCanvas));
}

/** `map` may only scale and shift. */
export function moveCamera<Each extends Camera>(camera: Each, map: Matrix3): Each {
  return { ...camera, focalPixels: camera.focalPixels * map[0], centre: transformPoint(map, camera.centre) };
}

export function cameraInViewUnits<Each extends Camera>({ canvas }: StudiedView, onCanvas: Each): Each {
  return moveCamera(onCanvas, canvas.viewFromCanvas);
}
