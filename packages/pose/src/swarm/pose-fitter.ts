// Section 6.2 of Liebelt and Schmid, CVPR 2010: the pose under which the detected parts are likeliest. A detection's
// density is (1 − ε)·(its part's projected mixture) + ε·(uniform over the box), so that a false one costs little.

import { InputError, type ObjectView, type PartGeometry, wrapDegrees } from '@viewsphere/core';
import {
  centredBox,
  checkBox,
  checkFinite,
  checkImageSize,
  checkInteger,
  checkPositive,
  rangePixels,
  sum,
  withDefaults,
} from '@viewsphere/core/internal';
import { MAX_POSES, PartLikelihood } from '@viewsphere/kernels';
import { flySwarm, type SwarmCosts } from './particle-swarm.ts';
import type { FittedPose, PoseEvidence, PoseFitter, PoseFitterOptions } from './pose-fit.ts';
import { createSearchSpace, NEARNESS_RANGE, type SearchSpace } from './search-space.ts';

export const POSE_FITTER_DEFAULTS: Required<PoseFitterOptions> = {
  blurRadii: 0.05,
  outlierShare: 0.3,
  independentParts: 24,
  edgeSpread: 0.15,
  supportProbability: 0.1,
  sizeLean: 0.7,
  particles: 12,
  iterations: 16,
};

/** The inertia is low, because the swarm has few iterations and the likelihood usually has one peak. */
const INERTIA = 0.4;

/**
 * Finds the pose under which detected parts are likeliest, with a particle swarm. Make it once for a class.
 *
 * @example
 * const fitter = createPoseFitter(learnPartGeometry([mesh]));
 * const parts = { x: [210, 305], y: [140, 188], part: [0, 11], probability: [0.9, 0.6] };
 * const { view, likelihood } = fitter.fit({ direction: 1, parts, box: [190, 120, 130, 80], imageSize: image });
 */
export function createPoseFitter(geometry: PartGeometry, options?: PoseFitterOptions): PoseFitter {
  const settings = withDefaults(POSE_FITTER_DEFAULTS, options);
  const { blurRadii, outlierShare, particles, iterations } = settings;
  for (const name of ['blurRadii', 'outlierShare', 'independentParts', 'edgeSpread'] as const) {
    checkPositive(name, settings[name]);
  }
  if (outlierShare >= 1) throw new InputError(`outlierShare must be under 1, not ${outlierShare}`);
  checkInteger('particles', particles, 1, MAX_POSES);
  const model = new PartLikelihood(geometry);
  const { poses } = model;
  const searched = [
    poses.azimuthDegrees,
    poses.elevationDegrees,
    poses.nearness,
    poses.boxX,
    poses.boxY,
    poses.boxSize,
  ];

  function place(positions: ArrayLike<number>, count: number): void {
    for (let axis = 0; axis < searched.length; axis++) {
      for (let i = 0; i < count; i++) searched[axis][i] = positions[i * searched.length + axis];
    }
  }

  /** The radius depends a little on the perspective, and the perspective on the radius: each round brings them closer. */
  function frameAtRange(count: number, range: number, rounds: number): void {
    for (let round = 0; round < rounds; round++) {
      model.frame(count);
      for (let i = 0; i < count; i++) poses.nearness[i] = Math.min(poses.radius[i] / range, NEARNESS_RANGE[1]);
    }
  }

  function judge({ direction, parts, imageSize }: PoseEvidence, { origin, unit }: SearchSpace) {
    const densities = model.densities();
    const insideShares = new Array<number>(geometry.mixtures[direction].length).fill(0);
    for (const { part, weight, centre } of model.project(direction, blurRadii)) {
      const [x, y] = [origin[0] + centre[0] * unit, origin[1] + centre[1] * unit];
      if (x >= 0 && y >= 0 && x <= imageSize.width && y <= imageSize.height) insideShares[part] += weight;
    }
    const supported = new Set<number>();
    let [total, weight] = [0, 0];
    for (let n = 0; n < densities.length; n++) {
      if (insideShares[parts.part[n]] < 0.5) continue;
      total += parts.probability[n] * Math.log(densities[n]);
      weight += parts.probability[n];
      const likelyTrue = densities[n] > 2 * outlierShare;
      if (likelyTrue && parts.probability[n] >= settings.supportProbability) supported.add(parts.part[n]);
    }
    const inside = insideShares.filter((share) => share >= 0.5).length;
    return { likelihood: weight > 0 ? total / weight : 0, coverage: inside > 0 ? supported.size / inside : 0 };
  }

  function fit(evidence: PoseEvidence): FittedPose {
    const { focalPixels, imageSize } = evidence;
    checkBox(evidence.box);
    checkImageSize(imageSize);
    if (focalPixels !== undefined) checkPositive('focalPixels', focalPixels);
    const space = createSearchSpace(evidence, geometry.elevationRangeDegrees, settings.edgeSpread);
    const { origin, unit } = space;
    model.setDetections(evidence.direction, evidence.parts, origin, unit);
    const range = focalPixels && rangePixels(focalPixels, origin, imageSize);
    const mass = sum(evidence.parts.probability);
    const trust = Math.min(1, settings.independentParts / mass);
    const lean = settings.sizeLean * (1 - outlierShare) * mass;
    const evaluate = (positions: ArrayLike<number>, count: number, rounds: number): void => {
      place(positions, count);
      if (range) {
        poses.nearness.fill(space.guess[2], 0, count);
        frameAtRange(count, range / unit, rounds);
      }
      model.frame(count);
      model.score(count, blurRadii, outlierShare);
    };
    const costs: SwarmCosts = (positions, target) => {
      evaluate(positions, particles, 1);
      for (let i = 0; i < particles; i++) {
        target[i] = space.penalty(poses, i) - trust * (poses.score[i] + lean * Math.log(poses.boxSize[i]));
      }
    };
    place(space.guess, 1);
    model.frame(1);
    const start = space.complete(poses.boxWidth[0] / poses.boxHeight[0]);
    const swarm = { particles, iterations, inertia: INERTIA, start, seed: evidence.seed };
    evaluate(flySwarm(costs, space.bounds, swarm).position, 1, 4);

    const { likelihood, coverage } = judge(evidence, space);
    const [width, height] = [poses.boxWidth[0] * unit, poses.boxHeight[0] * unit];
    return {
      view: {
        azimuthDegrees: wrapDegrees(poses.azimuthDegrees[0]),
        elevationDegrees: poses.elevationDegrees[0],
        distanceRadii: 1 / poses.nearness[0],
        centre: [origin[0] + poses.centreX[0] * unit, origin[1] + poses.centreY[0] * unit],
        radiusPixels: poses.radius[0] * unit,
      },
      box: centredBox(origin[0] + poses.boxX[0] * unit, origin[1] + poses.boxY[0] * unit, width, height),
      likelihood,
      coverage,
    };
  }

  function ellipses(view: ObjectView, direction: number) {
    checkFinite('the view', [view.azimuthDegrees, view.elevationDegrees, ...view.centre]);
    checkPositive('radiusPixels', view.radiusPixels);
    if (!(view.distanceRadii > 1)) throw new InputError(`distanceRadii must be above 1, not ${view.distanceRadii}`);
    place([view.azimuthDegrees, view.elevationDegrees, 1 / view.distanceRadii, 0, 0, 1], 1);
    [poses.centreX[0], poses.centreY[0]] = view.centre;
    poses.radius[0] = view.radiusPixels;
    return model.project(direction, blurRadii);
  }

  return { fit, ellipses };
}
