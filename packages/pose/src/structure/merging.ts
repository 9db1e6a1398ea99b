// Joins two structures that only a few matches tie together, as the two sides of a thin object are. Placing cameras one
// by one across such a gap can turn the far side inside out; each side is sound by itself, and needs only seven numbers.

import {
  applyPose,
  composePoses,
  invertPose,
  type Pose,
  type PosedCamera,
  projectPoint,
  type Vector3,
} from '@viewsphere/core';
import { median, scale3, zoomPose } from '@viewsphere/core/internal';
import { NormalEquations } from '../algebra/cholesky.ts';
import { estimateCameraPose } from '../cameras/camera-pose.ts';
import { nudgePose } from '../cameras/pose-steps.ts';
import type { Sighting } from '../cameras/triangulation.ts';
import type { Structure } from './structure.ts';

const MIN_TIES = 24;
const FIT_PIXELS = 3;
const MAX_TIES = 300;
/** Cameras on each side that are tried as the first link. */
const STARTS = 6;
/** The scale of Cauchy's loss at each step. It starts wide, since one link may leave the others far off. */
const ANNEALING_PIXELS = [40, 30, 20, 14, 10, 7, 5, 4, 3, 2, 2, 2];
const SLOPE_STEP = 1e-6;

/** A point of one structure, seen by a camera of the other. */
interface Tie extends Sighting {
  readonly point: Vector3;
}

/** From the part's frame to the main one's: first the zoom, then the pose. */
interface Similarity {
  readonly pose: Pose;
  readonly zoom: number;
}

function tiesBetween({ tracks, points }: Structure, { placed }: Structure): Tie[] {
  const ties = points.flatMap((landmark, i) =>
    landmark
      ? tracks[i].filter(({ camera }) => placed.has(camera)).map((seen) => ({ ...seen, point: landmark.point }))
      : [],
  );
  return ties.filter((_, i) => i % Math.ceil(ties.length / MAX_TIES) === 0);
}

function invert({ pose, zoom }: Similarity): Similarity {
  return { pose: zoomPose(invertPose(pose), 1 / zoom), zoom: 1 / zoom };
}

/** Similarities to the frame of the ties' points, each from one camera of `other` that sees several. */
function guessFromCameras(ties: readonly Tie[], other: Structure): Similarity[] {
  const groups = [...other.placed].map((camera) => ({ camera, own: ties.filter((tie) => tie.camera === camera) }));
  return groups
    .sort((a, b) => b.own.length - a.own.length)
    .slice(0, STARTS)
    .flatMap(({ camera, own }) => {
      const [points, pixels] = [own.map(({ point }) => point), own.map(({ pixel }) => pixel)];
      const fit = estimateCameraPose(points, pixels, other.cameras[camera], {
        thresholdPixels: FIT_PIXELS,
        maxIterations: 100,
      });
      if (!fit) return [];
      const { pose } = other.cameras[camera];
      const depths = other.tracksOf[camera].flatMap((i) =>
        other.points[i] ? applyPose(pose, other.points[i].point)[2] : [],
      );
      const zoom = median(fit.inliers.map((i) => applyPose(fit.model, points[i])[2])) / median(depths);
      return zoom > 0 ? [{ pose: composePoses(invertPose(fit.model), zoomPose(pose, zoom)), zoom }] : [];
    });
}

function writeErrors(
  ties: readonly Tie[],
  cameras: readonly PosedCamera[],
  { pose, zoom }: Similarity,
  errors: number[],
): number[] {
  for (const { point, camera, pixel } of ties) {
    const landed = projectPoint(cameras[camera], cameras[camera].pose, applyPose(pose, scale3(point, zoom)));
    errors.push(pixel[0] - landed[0], pixel[1] - landed[1]);
  }
  return errors;
}

/** Moves the part's cameras into the main structure, if enough ties agree on where it lies. Says whether it did. */
export function mergeStructures(main: Structure, versions: readonly Structure[]): boolean {
  const trials = versions.flatMap((part) => {
    const [inward, outward] = [tiesBetween(part, main), tiesBetween(main, part)];
    if (inward.length + outward.length < MIN_TIES) return [];
    const errorsOf = (map: Similarity): number[] =>
      writeErrors(outward, part.cameras, invert(map), writeErrors(inward, main.cameras, map, []));
    const nudged = ({ pose, zoom }: Similarity, step: ArrayLike<number>): Similarity => ({
      pose: nudgePose(pose, step),
      zoom: zoom * Math.exp(step[6]),
    });
    return [...guessFromCameras(outward, part), ...guessFromCameras(inward, main).map(invert)].map((guess) => {
      let map = guess;
      for (const scale of ANNEALING_PIXELS) {
        const errors = errorsOf(map);
        const equations = new NormalEquations(7);
        const probes = Array.from({ length: 7 }, (_, k) =>
          errorsOf(nudged(map, new Float64Array(7).with(k, SLOPE_STEP))),
        );
        for (let i = 0; i < errors.length; i++) {
          for (let k = 0; k < 7; k++) equations.row[k] = (errors[i] - probes[k][i]) / SLOPE_STEP;
          equations.add(errors[i], 1 / (scale ** 2 + errors[i] ** 2 + errors[i ^ 1] ** 2));
        }
        const step = equations.solve();
        if (step) map = nudged(map, step);
      }
      const errors = errorsOf(map);
      const fitting = errors.filter(
        (error, i) => i % 2 === 0 && error ** 2 + errors[i + 1] ** 2 < FIT_PIXELS ** 2,
      ).length;
      return { part, map, fitting };
    });
  });
  const [best] = trials.sort((a, b) => b.fitting - a.fitting);
  if (!best || best.fitting < MIN_TIES) return false;
  const { part, map } = best;
  for (const camera of part.placed) {
    main.cameras[camera] = part.cameras[camera];
    main.place(camera, composePoses(zoomPose(part.cameras[camera].pose, map.zoom), invertPose(map.pose)));
  }
  return true;
}
