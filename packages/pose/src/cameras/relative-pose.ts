// The pose between two views of one object. Decomposing an essential matrix is unstable for small or flat objects, so
// there it is only one start among several turns about the object; a bundle adjustment of each picks the winner.

import {
  applyPose,
  boxAround,
  type Camera,
  composePoses,
  InputError,
  invertPose,
  type Point,
  type Pose,
  rayThrough,
  type Vector3,
  type Vectors,
} from '@viewsphere/core';
import {
  addScaled3,
  argMax,
  checkCamera,
  cross3,
  dot3,
  flattenVectors,
  IDENTITY_POSE,
  mean,
  median,
  multiply3,
  quantile,
  rotationAbout,
  scale3,
  similarity,
  transformVector,
  transpose3,
  unit3,
  withDefaults,
  zoomPose,
} from '@viewsphere/core/internal';
import { fitPlane } from '../algebra/plane.ts';
import { estimateFundamental } from '../estimators/fundamental.ts';
import { checkSameCount } from '../estimators/matches.ts';
import { type Consensus, RANSAC_DEFAULTS, type RansacOptions } from '../estimators/ransac.ts';
import type { Bundle } from './bundle.ts';
import { adjustBundle } from './bundle-adjustment.ts';
import { EssentialFit, posesOfEssential } from './essential.ts';
import { screenMatches } from './screen-matches.ts';
import { triangulate } from './triangulation.ts';

const MIN_MATCHES = 8;
/** Starts are compared on at most this many matches. */
const TRIAL_MATCHES = 48;
const LENIENT_PIXELS = 10;
const START_TURN_RADIANS = 0.7;
/** An essential matrix is trusted if the matches span this angle, and a quarter stand off any plane by this share of their depth. */
const WIDE_RADIANS = 0.25;
const THICK_SHARE = 0.07;
/** Its pose must also keep this share of the matches that the fundamental matrix did. */
const TRUSTED_SHARE = 0.9;

export const RELATIVE_POSE_DEFAULTS: Required<RansacOptions> = {
  ...RANSAC_DEFAULTS,
  thresholdPixels: 1.5,
  maxIterations: 1000,
};

/** `model` and `pose` are the same. */
export interface RelativePose extends Consensus<Pose> {
  readonly pose: Pose;
  /** That of `adjustBundle`, over the inliers. */
  readonly cost: number;
}

interface Matches {
  readonly from: ArrayLike<number>;
  readonly to: ArrayLike<number>;
  readonly cameras: readonly [Camera, Camera];
  readonly fit: EssentialFit;
}

const pixelAt = (pixels: ArrayLike<number>, i: number): Point => [pixels[2 * i], pixels[2 * i + 1]];
const someOf = <Each>(list: readonly Each[], count: number): Each[] =>
  list.slice(0, count).map((_, i) => list[Math.floor(i * Math.max(1, list.length / count))]);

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

/** The essential matrix's own pose, if the scene is wide and deep enough for that to be safe. */
function fitWideScene(
  { from, cameras, fit }: Matches,
  starts: readonly Pose[],
  kept: readonly number[],
  limit: number,
): Pose | undefined {
  if (kept.length < TRIAL_MATCHES / 2) return undefined;
  const trial = someOf(kept, TRIAL_MATCHES);
  const few = someOf(trial, 6);
  let pose: Pose | undefined =
    starts[argMax(starts.map((start) => few.filter((i) => fit.depthOf(start, i) > 0).length))];
  const weights = new Float64Array(from.length / 2);
  for (const i of trial) weights[i] = 1;
  for (let round = 0; round < 2 && pose; round++) pose = fit.refit(pose, weights);
  for (let round = 0; round < 3 && pose; round++) {
    fit.measure(pose, 0, 1, weights);
    for (let i = 0; i < weights.length; i++)
      weights[i] = weights[i] < 3 * limit ? (1 - weights[i] / (3 * limit)) ** 2 : 0;
    pose = fit.refit(pose, weights);
  }
  if (!pose) return undefined;
  const depths = trial.map((i) => fit.depthOf(pose, i));
  const points = trial
    .map((i, k) => scale3(rayThrough(cameras[0], pixelAt(from, i)), depths[k]))
    .filter(([, , z]) => z > 0);
  if (points.length < TRUSTED_SHARE * trial.length) return undefined;
  const [, , width, height] = boxAround(points.map(([x, y, z]) => [x / z, y / z]));
  const depth = median(points.map(([, , z]) => z));
  const { normal, offset } = fitPlane(points);
  const isThick =
    quantile(
      points.map((point) => Math.abs(dot3(normal, point) - offset)),
      0.75,
    ) >
    THICK_SHARE * depth;
  if (Math.min(width, height) < WIDE_RADIANS || !isThick) return undefined;
  return zoomPose(
    pose,
    1 /
      median(
        someOf(kept, 200)
          .map((i) => fit.depthOf(pose, i))
          .filter((value) => value > 0),
      ),
  );
}

/** Adjusts a bundle from each start and from several turns about the object, and takes the best. */
function fitSmallScene(
  { from, to, cameras: [first, second] }: Matches,
  starts: readonly Pose[],
  kept: readonly number[],
): Pose | undefined {
  const tracks = kept.map((i) => [from, to].map((pixels, camera) => ({ camera, pixel: pixelAt(pixels, i) })));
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
  const trial = someOf(tracks, TRIAL_MATCHES);
  const [a, b] = [first, second].map((camera, side) =>
    trial.map((sightings) => rayThrough(camera, sightings[side].pixel)),
  );
  const tried = [...starts, ...turnsAboutObject(a, b)].flatMap((pose) => adjust(pose, trial, 20));
  const [best] = tried.sort((p, q) => p.rank - q.rank);
  return best && adjust(best.pose, tracks, 3)[0]?.pose;
}

function agreeWith(
  { from, fit }: Matches,
  pose: Pose | undefined,
  limit: number,
  iterations: number,
): RelativePose | undefined {
  if (!pose) return undefined;
  const errors = new Float64Array(from.length / 2);
  fit.measure(pose, 0, 1, errors);
  const inliers: number[] = [];
  let [squares, cost] = [0, 0];
  for (let i = 0; i < errors.length; i++) {
    if (!(errors[i] < limit)) continue;
    inliers.push(i);
    squares += errors[i];
    cost += Math.log1p(errors[i] / 2);
  }
  const count = inliers.length;
  if (count < MIN_MATCHES) return undefined;
  return { model: pose, pose, inliers, errorPixels: Math.sqrt(squares / count), iterations, cost: cost / count };
}

/**
 * The second camera's pose in the first one's frame, from matches of which some may be wrong. The unit is the matches'
 * median depth in the first camera, and errors are Sampson distances.
 *
 * @example
 * const { pose, inliers } = estimateRelativePose(from, to, [camera, camera], { thresholdPixels: 1 });
 */
export function estimateRelativePose(
  firstPixels: Vectors,
  secondPixels: Vectors,
  cameras: readonly [Camera, Camera],
  options?: RansacOptions,
): RelativePose | undefined {
  if (cameras?.length !== 2) throw new InputError('a relative pose takes a list of two cameras');
  cameras.forEach(checkCamera);
  const settings = withDefaults(RELATIVE_POSE_DEFAULTS, options);
  const [from, to] = [flattenVectors('from', firstPixels, 2), flattenVectors('to', secondPixels, 2)];
  checkSameCount(from.length / 2, to.length / 2);
  if (from.length < 2 * MIN_MATCHES) return undefined;
  const rigid = estimateFundamental(from, to, settings);
  const [first, second] = cameras.map(({ focalPixels, centre }) => similarity(focalPixels, centre[0], centre[1]));
  const starts = rigid ? posesOfEssential(multiply3(transpose3(second), multiply3(rigid.model, first))) : [];
  const matches = { from, to, cameras, fit: new EssentialFit(from, to, cameras) };
  const [onLines, iterations, limit] = [rigid?.inliers ?? [], rigid?.iterations ?? 0, settings.thresholdPixels ** 2];
  const wide = agreeWith(matches, fitWideScene(matches, starts, onLines, limit), limit, iterations);
  if (wide && wide.inliers.length >= TRUSTED_SHARE * onLines.length) return wide;
  const kept = screenMatches(from, to, onLines, settings);
  return kept.length < MIN_MATCHES
    ? undefined
    : agreeWith(matches, fitSmallScene(matches, starts, kept), limit, iterations);
}

function summarise({ cameras, landmarks, cost }: Bundle & { cost: number }): { pose: Pose; rank: number } {
  const depths = landmarks.map(({ point }) => applyPose(cameras[0].pose, point)[2]);
  const relative = composePoses(cameras[1].pose, invertPose(cameras[0].pose));
  const depthSpread = (quantile(depths, 0.9) - quantile(depths, 0.1)) / median(depths);
  // A plane fits two poses equally well. The false one sees it almost edge on, so the shallower shape wins ties.
  const rank = (cost + 0.002) * (1 + 2 * Math.abs(depthSpread));
  return { pose: zoomPose(relative, 1 / median(depths)), rank };
}
