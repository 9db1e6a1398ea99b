// The pose between two views of one object. Decomposing an essential matrix is unstable for small or flat objects, so
// there it is only one start among several turns about the object; a bundle adjustment of each picks the winner.

import {
  applyPose,
  boxAround,
  type Camera,
  composePoses,
  InputError,
  invertPose,
  type Matrix3,
  type Pose,
  rayThrough,
  type Vector3,
  type Vectors,
} from '@viewsphere/core';
import {
  addScaled3,
  checkCamera,
  cross3,
  dot3,
  IDENTITY_POSE,
  invert3,
  listPoints,
  mean,
  median,
  multiply3,
  nearestRotation,
  quantile,
  rotationAbout,
  scale3,
  similarity,
  transformVector,
  transpose3,
  unit3,
  zoomPose,
} from '@viewsphere/core/internal';
import { nullVector } from '../algebra/cholesky.ts';
import { checkSameCount } from '../estimators/matches.ts';
import type { Bundle } from './bundle.ts';
import { adjustBundle } from './bundle-adjustment.ts';
import { screenMatches } from './screen-matches.ts';
import { triangulate } from './triangulation.ts';

const MIN_MATCHES = 8;
/** Starts are compared on at most this many matches. */
const TRIAL_MATCHES = 48;
const LENIENT_PIXELS = 10;
const START_TURN_RADIANS = 0.7;
/** An essential matrix is trusted if the matches span this angle, fit it this well, and mostly lie off any one plane. */
const WIDE_RADIANS = 0.25;
const TRUSTED_COST = 0.4;
const DEEP_SHARE = 0.6;

/** Horn's closed form: the four poses of an essential matrix. */
function posesOfEssential(matrix: Matrix3): Pose[] {
  const baseline = nullVector(transpose3(matrix));
  if (!baseline) return [];
  const [x, y, z] = baseline;
  const essential = matrix.map((value) => (value * Math.SQRT2) / Math.hypot(...matrix));
  const cofactors = transpose3(invert3(essential, 1));
  const twisted = multiply3([0, -z, y, z, 0, -x, -y, x, 0], essential);
  return [1, -1].flatMap((twist) => {
    const rotation = nearestRotation(cofactors.map((value, i) => value + twist * twisted[i]));
    return [1, -1].map((side) => ({ rotation, translation: scale3([x, y, z], side) }));
  });
}

/** Turns about the object's centre, at depth 1 in the first view, that keep its roll, size and place in the second. */
function turnsAboutObject(first: readonly Vector3[], second: readonly Vector3[]): Pose[] {
  const [a, b] = [first, second].map((rays): Vector3 => [mean(rays.map(([x]) => x)), mean(rays.map(([, y]) => y)), 1]);
  let [along, across, squares] = [0, 0, 0];
  for (const [i, ray] of first.entries()) {
    const [p, q] = [addScaled3(ray, a, -1), addScaled3(second[i], b, -1)];
    [along, across, squares] = [along + dot3(p, q), across + cross3(p, q)[2], squares + dot3(p, p)];
  }
  const roll = rotationAbout(0, 0, Math.atan2(across, along));
  const level = multiply3(rotationAbout(...cross3(unit3(transformVector(roll, a)), unit3(b))), roll);
  return [0, 1, 2, 3, 4, 5].map((sixth) => {
    const axis = (sixth * Math.PI) / 3;
    const rotation = multiply3(
      level,
      rotationAbout(...scale3([Math.cos(axis), Math.sin(axis), 0], START_TURN_RADIANS)),
    );
    return {
      rotation,
      translation: addScaled3(scale3(b, squares / Math.hypot(along, across)), transformVector(rotation, a), -1),
    };
  });
}

/**
 * The second camera's pose in the first one's frame, from matches that are mostly right. The unit is the matches'
 * median depth in the first camera. `cost` is that of `adjustBundle`.
 */
export function estimateRelativePose(
  firstPixels: Vectors,
  secondPixels: Vectors,
  cameras: readonly [Camera, Camera],
): { pose: Pose; cost: number } | undefined {
  if (cameras?.length !== 2) throw new InputError('a relative pose takes a list of two cameras');
  cameras.forEach(checkCamera);
  const [first, second] = cameras;
  const [from, to] = [listPoints('from', firstPixels), listPoints('to', secondPixels)];
  checkSameCount(from.length, to.length);
  if (from.length < MIN_MATCHES) return undefined;
  const { kept, fundamental, planeShare } = screenMatches(from, to);
  if (kept.length < MIN_MATCHES) return undefined;
  const tracks = kept.map((i) => [
    { camera: 0, pixel: from[i] },
    { camera: 1, pixel: to[i] },
  ]);
  const trial = tracks.filter((_, i) => i % Math.ceil(tracks.length / TRIAL_MATCHES) === 0);

  function adjust(pose: Pose, chosen: typeof tracks, maxIterations: number) {
    const posed = [
      { ...first, pose: IDENTITY_POSE },
      { ...second, pose },
    ];
    const points = chosen.map((sightings) => triangulate(posed, sightings));
    if (points.filter(Boolean).length < chosen.length / 2) return [];
    const landmarks = chosen.map((sightings, i) => ({
      sightings,
      point: points[i] ?? rayThrough(first, sightings[0].pixel),
    }));
    // Far from the answer every match looks like an outlier, so the first pass is lenient.
    const rough = adjustBundle({ cameras: posed, landmarks }, { maxIterations, robustPixels: LENIENT_PIXELS });
    return [summarise(adjustBundle(rough, { maxIterations: 4 }))];
  }

  const calibration = ({ focalPixels, centre }: Camera): Matrix3 => similarity(focalPixels, ...centre);
  const essential =
    fundamental && multiply3(transpose3(calibration(second)), multiply3(fundamental, calibration(first)));
  const tried = (essential ? posesOfEssential(essential) : []).flatMap((pose) => adjust(pose, trial, 20));
  const [, , width, height] = boxAround(trial.map(([{ pixel }]) => pixel));
  const isWellSeen =
    kept.length >= TRIAL_MATCHES / 2 &&
    planeShare < DEEP_SHARE &&
    Math.min(width, height) > WIDE_RADIANS * first.focalPixels;
  if (!(isWellSeen && tried.some(({ cost }) => cost < TRUSTED_COST))) {
    const turns = turnsAboutObject(
      kept.map((i) => rayThrough(first, from[i])),
      kept.map((i) => rayThrough(second, to[i])),
    );
    tried.push(...turns.flatMap((pose) => adjust(pose, trial, 20)));
  }
  const [best] = tried.sort((a, b) => a.rank - b.rank);
  const [final] = best ? adjust(best.pose, tracks, 3) : [];
  return final && { pose: final.pose, cost: final.cost };
}

function summarise({ cameras, landmarks, cost }: Bundle & { cost: number }): {
  pose: Pose;
  cost: number;
  rank: number;
} {
  const depths = landmarks.map(({ point }) => applyPose(cameras[0].pose, point)[2]);
  const relative = composePoses(cameras[1].pose, invertPose(cameras[0].pose));
  const depthSpread = (quantile(depths, 0.9) - quantile(depths, 0.1)) / median(depths);
  // A plane fits two poses equally well. The false one sees it almost edge on, so the shallower shape wins ties.
  const rank = (cost + 0.002) * (1 + 2 * Math.abs(depthSpread));
  return { pose: zoomPose(relative, 1 / median(depths)), cost, rank };
}
