import {
  type Box,
  boxOverlap,
  clamp,
  clipBox,
  DIRECTIONS,
  mean,
  type PartGeometry,
  turnDegrees,
} from '@viewsphere/core';
import type { PlaneSampler } from '@viewsphere/kernels';
import { createPoseFitter, type PoseFitter } from '@viewsphere/pose';
import type { ClassModel } from '../model/class-model.ts';
import type { AppearanceStages } from './appearance-stages.ts';
import { azimuthProbabilities, massNear } from './azimuth.ts';
import { type Candidate, type PoseHypothesis, readingsOf } from './candidate.ts';

const K = (globalThis as any).K ?? {};
const SECTOR_DEGREES = 360 / DIRECTIONS.length;
const DIRECTIONS_TRIED = K.tried ?? 2;
/** How far appearance is trusted, in the swarm's priors. */
const AZIMUTH_SPREAD_DEGREES = K.azSpread ?? 10;
const ELEVATION_SPREAD_DEGREES = 4;
/** The paper's rule: a pose that overlaps the pre-detection by less has not converged, and the pre-detection stands. */
const CONVERGED_OVERLAP = 0.3;

export function meanBox(boxes: readonly Box[]): Box {
  const along = (i: number): number => mean(boxes.map((box) => box[i]));
  return [along(0), along(1), along(2), along(3)];
}

/** The 3D stage: fits the parts' mixtures for the best base viewpoints, and looks again where the pose puts the object. */
export class GeometryStage {
  readonly fitter: PoseFitter;
  readonly #geometry: PartGeometry;
  readonly #azimuthWeights: readonly number[];
  readonly #appearance: AppearanceStages;
  readonly #seed: number;

  constructor({ geometry, calibration }: ClassModel, appearance: AppearanceStages, seed: number) {
    this.fitter = createPoseFitter(geometry, K.fitter);
    this.#geometry = geometry;
    this.#azimuthWeights = calibration.appearance.azimuth;
    this.#appearance = appearance;
    this.#seed = seed;
  }

  refine(image: PlaneSampler, candidate: Candidate, focalPixels?: number): Candidate {
    if (candidate.looks.length === 0) return candidate;
    const poses = this.#fitPoses(image, candidate, focalPixels);
    const [{ box }] = poses;
    if (boxOverlap(clipBox(box, image), clipBox(candidate.box, image)) < CONVERGED_OVERLAP)
      return { ...candidate, poses };
    const look = this.#appearance.look(image, K.noPoseBox ? candidate.box : box);
    return { ...candidate, box: meanBox([candidate.box, look.reading.box]), looks: [...candidate.looks, look], poses };
  }

  #fitPoses(image: PlaneSampler, candidate: Candidate, focalPixels?: number): PoseHypothesis[] {
    const probabilities = azimuthProbabilities(candidate, this.#azimuthWeights, false);
    const { byDirection } = candidate.looks[candidate.looks.length - 1].parts;
    const elevation = mean(readingsOf(candidate).map(({ elevationDegrees }) => elevationDegrees));
    const elevationPrior = {
      degrees: clamp(elevation, ...this.#geometry.elevationRangeDegrees),
      spreadDegrees: ELEVATION_SPREAD_DEGREES,
    };
    return DIRECTIONS.map((_, direction) => ({ direction, ...massNear(probabilities, direction * SECTOR_DEGREES) }))
      .sort((a, b) => b.mass - a.mass)
      .filter(
        ({ direction }, i, [best]) =>
          !K.skipNear || i === 0 || Math.abs(turnDegrees(direction * 45, best.direction * 45)) > 50,
      )
      .slice(0, DIRECTIONS_TRIED)
      .map(({ direction, turn }) => {
        const found = byDirection[direction];
        const parts = {
          x: new Float32Array(found.map(({ position }) => position[0])),
          y: new Float32Array(found.map(({ position }) => position[1])),
          part: new Uint8Array(found.map(({ part }) => part)),
          probability: new Float32Array(found.map(({ probability }) => probability)),
        };
        const azimuthPrior = { degrees: direction * SECTOR_DEGREES + turn, spreadDegrees: AZIMUTH_SPREAD_DEGREES };
        const evidence = {
          direction,
          parts,
          box: clipBox(candidate.box, image),
          imageSize: image,
          azimuthPrior,
          elevationPrior,
        };
        return { direction, ...this.fitter.fit({ ...evidence, focalPixels, seed: this.#seed }) };
      });
  }
}
