// The swarm moves the shape's box rather than its centre and radius, so that turning it does not also move it.
// Lengths are measured from the middle of the given box, in units of the root of its area.

import { type Point, turnDegrees } from '@viewsphere/core';
import {
  boxArea,
  boxCentre,
  checkFinite,
  checkPositive,
  clamp,
  FARTHEST_RADII,
  NEAREST_RADII,
  SECTOR_DEGREES,
} from '@viewsphere/core/internal';
import type { PoseTable } from '@viewsphere/kernels';
import type { Bounds } from './particle-swarm.ts';
import type { AnglePrior, PoseEvidence } from './pose-fit.ts';

/** 1 / distance in radii, in which perspective is linear. */
export const NEARNESS_RANGE = [1 / FARTHEST_RADII, 1 / NEAREST_RADII] as const;
/** Parts say little about perspective, so it leans towards an ordinary photo's. */
const USUAL_NEARNESS = 0.2;
const NEARNESS_SPREAD = 0.2;
/** How far an edge may move either way, as a share of the box's side, and how far outwards if the image cuts it. */
const EDGE_REACH = 0.17;
const CUT_EDGE_REACH = 1;
/** An edge this near the image's, as a share of the box's side, may be cut. */
const CUT_MARGIN = 0.02;

export interface SearchSpace {
  readonly origin: Point;
  readonly unit: number;
  /** Azimuth, elevation, nearness, and the box's middle (x, y) and size. */
  readonly bounds: Bounds;
  /** The given box, seen from the angles that the priors favour. */
  readonly guess: number[];
  /** The guess, carried on beyond a cut edge until it has the shape's aspect. */
  complete(aspect: number): number[];
  /** Minus the log of the prior probability of a framed pose. */
  penalty(poses: PoseTable, index: number): number;
}

/** The box along one axis of the image. */
function span(from: number, length: number, imageLength: number, unit: number, edgeSpread: number) {
  const side = length / unit;
  const cutBefore = from < CUT_MARGIN * length;
  const cutAfter = from + length > imageLength - CUT_MARGIN * length;
  const [before, after] = [cutBefore, cutAfter].map((cut) => (cut ? CUT_EDGE_REACH : EDGE_REACH));
  return {
    middle: [(-side * (before + EDGE_REACH)) / 2, (side * (after + EDGE_REACH)) / 2] as const,
    side,
    /** -1 or 1 if only the first or the last edge is cut. */
    outwards: Number(cutAfter) - Number(cutBefore),
    growth: 1 + before + after,
    /** The squared error of both edges, in standard deviations. Going on beyond the image is no error. */
    misfit(middle: number, extent: number): number {
      const outBefore = (extent - side) / 2 - middle;
      const outAfter = (extent - side) / 2 + middle;
      const squares =
        (cutBefore && outBefore > 0 ? 0 : outBefore ** 2) + (cutAfter && outAfter > 0 ? 0 : outAfter ** 2);
      return squares / (side * edgeSpread) ** 2;
    },
  };
}

function anglePrior(name: string, prior: AnglePrior | undefined, middle: number) {
  if (!prior) return { degrees: middle, precision: 0 };
  checkFinite(name, [prior.degrees]);
  checkPositive(`the spread of ${name}`, prior.spreadDegrees);
  return { degrees: middle + turnDegrees(middle, prior.degrees), precision: prior.spreadDegrees ** -2 };
}

export function createSearchSpace(
  { box, imageSize, direction, azimuthPrior, elevationPrior, focalPixels }: PoseEvidence,
  elevationRange: readonly [number, number],
  edgeSpread: number,
): SearchSpace {
  const unit = Math.sqrt(boxArea(box));
  const across = span(box[0], box[2], imageSize.width, unit, edgeSpread);
  const down = span(box[1], box[3], imageSize.height, unit, edgeSpread);
  const base = direction * SECTOR_DEGREES;
  const azimuth = anglePrior('azimuthPrior', azimuthPrior, base);
  const elevation = anglePrior('elevationPrior', elevationPrior, (elevationRange[0] + elevationRange[1]) / 2);
  // The mixtures are 3D, so a prior may lead beyond the elevations that they were learnt at.
  const reach = elevationPrior ? [-2, 2].map((by) => elevation.degrees + by * elevationPrior.spreadDegrees) : [];
  const elevations = [...elevationRange, ...reach.map((degrees) => clamp(degrees, -90, 90))];
  const nearnessPrecision = focalPixels === undefined ? NEARNESS_SPREAD ** -2 : 0;
  const angles = [azimuth.degrees, elevation.degrees, USUAL_NEARNESS];
  return {
    origin: boxCentre(box),
    unit,
    bounds: [
      [base - SECTOR_DEGREES / 2, base + SECTOR_DEGREES / 2],
      [Math.min(...elevations), Math.max(...elevations)],
      NEARNESS_RANGE,
      across.middle,
      down.middle,
      [1 / (1 + 2 * EDGE_REACH), Math.sqrt(across.growth * down.growth)],
    ],
    guess: [...angles, 0, 0, 1],
    complete(aspect) {
      const width = across.outwards ? Math.max(across.side, down.side * aspect) : across.side;
      const height = down.outwards ? Math.max(down.side, across.side / aspect) : down.side;
      const [x, y] = [across.outwards * (width - across.side), down.outwards * (height - down.side)];
      return [...angles, x / 2, y / 2, Math.sqrt(width * height)];
    },
    penalty: (poses, i) =>
      (azimuth.precision * (poses.azimuthDegrees[i] - azimuth.degrees) ** 2 +
        elevation.precision * (poses.elevationDegrees[i] - elevation.degrees) ** 2 +
        nearnessPrecision * (poses.nearness[i] - USUAL_NEARNESS) ** 2 +
        across.misfit(poses.boxX[i], poses.boxWidth[i]) +
        down.misfit(poses.boxY[i], poses.boxHeight[i])) /
      2,
  };
}
