// Section 6.2 of Liebelt and Schmid: the poses under which the detected parts are likeliest.

import { type Box, clipBox, type DetectedPart, DIRECTIONS, type PartEllipse, rayThrough } from '@viewsphere/core';
import { azimuthSector, boxCentre, RADIANS_PER_DEGREE, SECTOR_DEGREES } from '@viewsphere/core/internal';
import { createPoseFitter, type PoseEvidence, type PoseFitter } from '@viewsphere/pose';
import { standingAngles } from '../fit/ground-contact.ts';
import type { ObjectFit } from '../fit/object-fit.ts';
import type { SceneCamera } from '../fit/scene-camera.ts';
import { projectShape, turnPolygon } from '../fit/silhouette.ts';
import { anglesOfPose } from '../fit/viewing-angles.ts';
import type { ClassModel } from '../model/class-model.ts';
import { massNear } from './azimuth.ts';
import type { Candidate, PoseHypothesis } from './candidate.ts';

/** What appearance believes of a candidate. */
export interface AppearancePrior {
  /** The whole object's box, upright. */
  readonly box: Box;
  /** The clockwise turn of the object, and of its box, about the box's middle. */
  readonly rollDegrees?: number;
  /** In equal steps round the circle from the front. */
  readonly azimuthProbabilities: readonly number[];
  readonly elevationDegrees?: number;
}

/** A second base viewpoint is tried only if it has this much of the prior's probability. */
const LEAST_SECOND_MASS = 0.2;
/** How far appearance is trusted, in the swarm's priors. */
const AZIMUTH_SPREAD_DEGREES = 10;
const ELEVATION_SPREAD_DEGREES = 4;
/** How exact a corrected box's edges are, as a share of its sides. */
const EDGE_SPREAD = 0.07;
/** It starts near its answer, so a small swarm ends within 2° and 3% of a large one's. */
const SWARM = { particles: 8, iterations: 12 };

/** In the frame where the box is upright. */
function packParts(found: readonly DetectedPart[], { box, rollDegrees = 0 }: AppearancePrior): PoseEvidence['parts'] {
  const upright = turnPolygon(
    found.flatMap(({ position }) => position),
    -rollDegrees * RADIANS_PER_DEGREE,
    boxCentre(box),
  );
  return {
    x: found.map((_, i) => upright[2 * i]),
    y: found.map((_, i) => upright[2 * i + 1]),
    part: found.map(({ part }) => part),
    probability: found.map(({ probability }) => probability),
  };
}

/** The swarm, over the mixtures of the likeliest base viewpoints. It reads no pixels. */
export class GeometryStage {
  readonly #fitter: PoseFitter;
  readonly #seed: number;

  constructor({ geometry }: Pick<ClassModel, 'geometry'>, seed: number) {
    this.#fitter = createPoseFitter(geometry, { edgeSpread: EDGE_SPREAD, ...SWARM });
    this.#seed = seed;
  }

  /** The likeliest base viewpoint's pose comes first. */
  fitPoses(parts: Candidate['parts'], prior: AppearancePrior, scene: SceneCamera): PoseHypothesis[] {
    const { image, camera, cameraFromGround } = scene;
    const { azimuthProbabilities } = prior;
    const degrees =
      camera && cameraFromGround
        ? standingAngles(rayThrough(camera, boxCentre(prior.box)), cameraFromGround).elevation
        : prior.elevationDegrees;
    const shared = {
      box: clipBox(prior.box, image),
      imageSize: image,
      elevationPrior: degrees === undefined ? undefined : { degrees, spreadDegrees: ELEVATION_SPREAD_DEGREES },
      focalPixels: camera?.focalPixels,
      seed: this.#seed,
    };
    return DIRECTIONS.map((_, direction) => ({
      direction,
      ...massNear(azimuthProbabilities, direction * SECTOR_DEGREES),
    }))
      .sort((a, b) => b.mass - a.mass)
      .filter(({ mass }, rank) => rank === 0 || (rank === 1 && mass >= LEAST_SECOND_MASS))
      .map(({ direction, turn }) => {
        const azimuthPrior = { degrees: direction * SECTOR_DEGREES + turn, spreadDegrees: AZIMUTH_SPREAD_DEGREES };
        const packed = packParts(parts?.byDirection[direction] ?? [], prior);
        return { direction, ...this.#fitter.fit({ ...shared, direction, parts: packed, azimuthPrior }) };
      });
  }

  /** The mixtures of a fit's base viewpoint, as the image shows them. */
  ellipses({ camera, pose, radius }: ObjectFit): PartEllipse[] {
    const { azimuth, elevation, roll } = anglesOfPose(pose);
    const [x, y] = projectShape([0, 0, 0], [1, 1, 1], camera, pose);
    const view = {
      azimuthDegrees: azimuth,
      elevationDegrees: elevation,
      distanceRadii: Math.hypot(...pose.translation) / radius,
      centre: [x, y] as const,
      radiusPixels: (camera.focalPixels * radius) / pose.translation[2],
    };
    const radians = roll * RADIANS_PER_DEGREE;
    const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
    return this.#fitter.ellipses(view, azimuthSector(azimuth)).map(({ centre, covariance: [xx, xy, yy], ...rest }) => {
      const [turnedX, turnedY] = turnPolygon(centre, radians, view.centre);
      const across = cos * cos * xx - 2 * cos * sin * xy + sin * sin * yy;
      const mixed = cos * sin * (xx - yy) + (cos * cos - sin * sin) * xy;
      return { ...rest, centre: [turnedX, turnedY], covariance: [across, mixed, xx + yy - across] };
    });
  }
}
