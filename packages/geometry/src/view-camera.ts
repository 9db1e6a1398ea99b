import { type ObjectView, type Size, viewRotation } from '@viewsphere/core';
import type { Camera } from '@viewsphere/kernels';

/** The camera that shows an object of radius 1 exactly as `projectPoints` does. */
export function viewCamera(view: ObjectView, { width, height }: Size): Camera {
  return {
    width,
    height,
    pose: {
      rotation: viewRotation(view.azimuthDegrees, view.elevationDegrees),
      translation: [0, 0, view.distanceRadii],
    },
    focalPixels: view.radiusPixels * view.distanceRadii,
    principalPoint: view.centre,
  };
}
