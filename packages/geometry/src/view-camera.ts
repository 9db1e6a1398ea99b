import type { ObjectView, PosedCamera, Size } from '@viewsphere/core';
import { viewRotation } from '@viewsphere/core/internal';

/**
 * The camera that shows an object of radius 1 exactly as `projectPoints` does.
 *
 * @example
 * const view = { azimuthDegrees: 30, elevationDegrees: 10, distanceRadii: 4, centre: [160, 120], radiusPixels: 100 };
 * createRasteriser(orientMesh(mesh)).render(viewCamera(view, { width: 320, height: 240 }));
 */
export function viewCamera(view: ObjectView, { width, height }: Size): PosedCamera & Size {
  return {
    width,
    height,
    pose: {
      rotation: viewRotation(view.azimuthDegrees, view.elevationDegrees),
      translation: [0, 0, view.distanceRadii],
    },
    focalPixels: view.radiusPixels * view.distanceRadii,
    centre: view.centre,
  };
}
