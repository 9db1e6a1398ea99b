import type { Box } from '@viewsphere/core';
import { AZIMUTH_STEP_DEGREES, AZIMUTH_STEPS } from './cues.ts';
import { shapeExtent, USUAL_DISTANCE_RADII } from './framing.ts';

const ELEVATION_STEP_DEGREES = 5;
/** How much a box's width / height varies among objects seen from one viewpoint, as a logarithm. */
const ASPECT_SPREAD = 0.2;

/** The function says, for each step of azimuth, how badly the shape's proportions fit a box's. */
export function createProportionJudge(hull: Float32Array): (box: Box, elevationDegrees: number) => number[] {
  const tables = new Map<number, number[]>();
  const tabulate = (elevationDegrees: number): number[] =>
    Array.from({ length: AZIMUTH_STEPS }, (_, step) => {
      const angles = { azimuthDegrees: step * AZIMUTH_STEP_DEGREES, elevationDegrees };
      const [, , width, height] = shapeExtent(hull, {
        ...angles,
        distanceRadii: USUAL_DISTANCE_RADII,
        centre: [0, 0],
        radiusPixels: 1,
      });
      return (width + 1e-3) / (height + 1e-3);
    });
  return (box, elevationDegrees) => {
    const rounded = ELEVATION_STEP_DEGREES * Math.round(elevationDegrees / ELEVATION_STEP_DEGREES);
    const aspects = tables.get(rounded) ?? tabulate(rounded);
    tables.set(rounded, aspects);
    // Heavy tails, since an odd object must not be forced into a wrong view.
    return aspects.map((aspect) => Math.log1p((Math.log((aspect * box[3]) / box[2]) / ASPECT_SPREAD) ** 2));
  };
}
