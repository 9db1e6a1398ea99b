// How well a shape explains the way that boxes' proportions change with the viewpoint.

import { InputError, turnDegrees } from '@viewsphere/core';
import {
  checkFinite,
  checkPositive,
  median,
  USUAL_DISTANCE_RADII,
  unitExtent,
  type Viewing,
} from '@viewsphere/core/internal';

/** The box of one whole object. */
export interface Proportion {
  readonly azimuthDegrees: number;
  readonly elevationDegrees?: number;
  /** Width over height. */
  readonly aspect: number;
}

/** Boxes from nearly one viewpoint. */
export interface ProportionGroup {
  readonly viewpoint: Viewing;
  readonly logAspect: number;
  /** Adds up to 1 over the groups. */
  readonly weight: number;
}

const GROUP_DEGREES = 10;
/** Assumed where the labels are silent: the view of a standing person. */
const USUAL_ELEVATION_DEGREES = 8;

/** Medians over like viewpoints: wrong labels do not move them, and a fit costs the same for any number of boxes. */
export function groupProportions(proportions: readonly Proportion[]): ProportionGroup[] {
  if (proportions.length === 0) throw new InputError('there are no boxes with an azimuth to take proportions from');
  const labelled = proportions.flatMap(({ elevationDegrees }) => elevationDegrees ?? []);
  const usualElevation = labelled.length > 0 ? median(labelled) : USUAL_ELEVATION_DEGREES;
  const groups = new Map<string, number[][]>();
  for (const { azimuthDegrees, elevationDegrees = usualElevation, aspect } of proportions) {
    checkPositive("a box's aspect", aspect);
    checkFinite("a box's viewpoint", [azimuthDegrees, elevationDegrees]);
    // Opposite and mirrored views have nearly the same outline, so all fold into one quarter turn.
    const folded = 90 - Math.abs(90 - Math.abs(turnDegrees(0, azimuthDegrees)));
    const key = [folded, elevationDegrees].map((degrees) => Math.round(degrees / GROUP_DEGREES)).join();
    const members = groups.get(key) ?? [];
    members.push([folded, elevationDegrees, Math.log(aspect)]);
    groups.set(key, members);
  }
  return [...groups.values()].map((members) => {
    const [azimuthDegrees, elevationDegrees, logAspect] = [0, 1, 2].map((i) => median(members.map((row) => row[i])));
    return {
      viewpoint: { azimuthDegrees, elevationDegrees, distanceRadii: USUAL_DISTANCE_RADII },
      logAspect,
      weight: members.length / proportions.length,
    };
  });
}

/** Stands in for the width or height of a flat shape seen edge on. */
const LEAST_EXTENT = 1e-3;

/** The mean absolute error of the log aspect that a shape of radius 1 predicts: 0.1 is about 10%. */
export function proportionError(points: ArrayLike<number>, groups: readonly ProportionGroup[]): number {
  return groups.reduce((total, { viewpoint, logAspect, weight }) => {
    const [, , width, height] = unitExtent(points, viewpoint);
    return total + weight * Math.abs(Math.log((width + LEAST_EXTENT) / (height + LEAST_EXTENT)) - logAspect);
  }, 0);
}

/** The boxes that a shape of radius 1 has in ordinary photos, from the front round to the side. */
export function proportionsOfShape(points: ArrayLike<number>): Proportion[] {
  return [0, 30, 60, 90].map((azimuthDegrees) => {
    const viewing = { azimuthDegrees, elevationDegrees: USUAL_ELEVATION_DEGREES, distanceRadii: USUAL_DISTANCE_RADII };
    const [, , width, height] = unitExtent(points, viewing);
    return { ...viewing, aspect: width / height };
  });
}
