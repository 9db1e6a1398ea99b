import { boxOverlap, clipBox, type DetectedPart, DIRECTIONS, type Size } from '@viewsphere/core';
import { SECTOR_DEGREES } from '@viewsphere/core/internal';
import type { PlaneSampler } from '@viewsphere/kernels';
import { createPoseFitter, type PoseEvidence, type PoseFitter } from '@viewsphere/pose';
import type { ClassModel } from '../model/class-model.ts';
import type { AppearanceStages } from './appearance-stages.ts';
import { azimuthProbabilities, likeliestAzimuth, massNear } from './azimuth.ts';
import { type Candidate, meanBox, type PoseHypothesis, readElevation } from './candidate.ts';
import { meetsEdges } from './edges.ts';

const DIRECTIONS_TRIED = 2;
/** How far appearance is trusted, in the swarm's priors. */
const AZIMUTH_SPREAD_DEGREES = 10;
const ELEVATION_SPREAD_DEGREES = 4;
/** The paper's rule: a pose that overlaps the pre-detection by less has not converged, and the pre-detection stands. */
const CONVERGED_OVERLAP = 0.3;
/** Where the pose leaves the box as it is and the azimuth is sure, looking again would add nothing. */
const SAME_BOX_OVERLAP = 0.8;
const SURE_MASS = 0.9;
/** How exact a corrected box's edges are, as a share of its sides. */
const EDGE_SPREAD = 0.07;

function packParts(found: readonly DetectedPart[]): PoseEvidence['parts'] {
  return {
    x: new Float32Array(found.map(({ position }) => position[0])),
    y: new Float32Array(found.map(({ position }) => position[1])),
    part: new Uint8Array(found.map(({ part }) => part)),
    probability: new Float32Array(found.map(({ probability }) => probability)),
  };
}

/** The 3D stage: fits the parts' mixtures for the best base viewpoints, and looks again where the pose puts the object. */
export class GeometryStage {
  readonly fitter: PoseFitter;
  readonly #azimuthWeights: readonly number[];
  readonly #appearance: AppearanceStages;
  readonly #seed: number;

  constructor({ geometry, calibration }: ClassModel, appearance: AppearanceStages, seed: number) {
    this.fitter = createPoseFitter(geometry, { edgeSpread: EDGE_SPREAD });
    this.#azimuthWeights = calibration.appearance.azimuth;
    this.#appearance = appearance;
    this.#seed = seed;
  }

  refineIfLikely(image: PlaneSampler, candidate: Candidate, focalPixels?: number): Candidate {
    return this.#appearance.isLikely(image, candidate) ? this.#refine(image, candidate, focalPixels) : candidate;
  }

  /** A given box is trusted, unless the image cuts it: then the pose says where the object goes on. */
  refineGiven(image: PlaneSampler, candidate: Candidate, focalPixels?: number): Candidate {
    const edges = meetsEdges(candidate.box, image);
    if (edges.some(Boolean) && !edges.every(Boolean)) return this.#refine(image, candidate, focalPixels);
    const poses = this.#fitPoses(
      image,
      candidate,
      azimuthProbabilities(candidate, this.#azimuthWeights, false),
      focalPixels,
    );
    return { ...candidate, poses };
  }

  #refine(image: PlaneSampler, candidate: Candidate, focalPixels?: number): Candidate {
    const probabilities = azimuthProbabilities(candidate, this.#azimuthWeights, false);
    const poses = this.#fitPoses(image, candidate, probabilities, focalPixels);
    const [{ box }] = poses;
    if (boxOverlap(clipBox(box, image), clipBox(candidate.box, image)) < CONVERGED_OVERLAP)
      return { ...candidate, poses };
    const isSettled =
      boxOverlap(box, candidate.box) > SAME_BOX_OVERLAP && likeliestAzimuth(probabilities).mass > SURE_MASS;
    const again = isSettled ? [] : this.#appearance.readBothWays(image, box);
    const readings = [...candidate.readings, ...again];
    const refined = meanBox([box, meanBox(readings.map((reading) => reading.box))]);
    return { ...candidate, box: refined, readings, poses };
  }

  #fitPoses(
    imageSize: Size,
    candidate: Candidate,
    probabilities: readonly number[],
    focalPixels?: number,
  ): PoseHypothesis[] {
    const degrees = readElevation(candidate);
    const elevationPrior = degrees === undefined ? undefined : { degrees, spreadDegrees: ELEVATION_SPREAD_DEGREES };
    const shared = { box: clipBox(candidate.box, imageSize), imageSize, elevationPrior, focalPixels, seed: this.#seed };
    return DIRECTIONS.map((_, direction) => ({ direction, ...massNear(probabilities, direction * SECTOR_DEGREES) }))
      .sort((a, b) => b.mass - a.mass)
      .slice(0, DIRECTIONS_TRIED)
      .map(({ direction, turn }) => {
        const parts = packParts(candidate.parts?.byDirection[direction] ?? []);
        const azimuthPrior = { degrees: direction * SECTOR_DEGREES + turn, spreadDegrees: AZIMUTH_SPREAD_DEGREES };
        return { direction, ...this.fitter.fit({ ...shared, direction, parts, azimuthPrior }) };
      });
  }
}
