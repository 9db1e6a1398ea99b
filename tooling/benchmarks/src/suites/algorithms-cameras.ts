// Camera poses and points beside OpenCV's, on noisy matches with a known answer.

import {
  composePoses,
  degreesBetween,
  invertPose,
  type Matrix3,
  type Point,
  type Pose,
  projectPoint,
} from '@viewsphere/core';
import { boxCorners, mean } from '@viewsphere/core/internal';
import {
  adjustBundle,
  estimateCameraPose,
  estimateRelativePose,
  homographyBetween,
  type Landmark,
  measurePoints,
  poseSpread,
  posesFromHomography,
  predictPose,
  reconstruct,
  squaredErrors,
  startPose,
  triangulate,
  updatePose,
} from '@viewsphere/pose';
import type { Bench } from '../bench.ts';
import { poseOf } from '../flat-scenes.ts';
import { CAMERA, drawMatches, POSES } from '../sample-matches.ts';
import { againstPeer, printSolo, printTable } from '../table.ts';
import { cpuMilliseconds } from '../timing.ts';

interface PeerResult {
  readonly milliseconds: number;
  readonly rotations?: Matrix3[];
}

const DRAWS = 12;
const SIZES = [100, 5000];
const CAMERAS = POSES.map((pose) => ({ ...CAMERA, pose }));
const TURN = composePoses(POSES[1], invertPose(POSES[0])).rotation;

function landmarksOf({ points, from, to }: ReturnType<typeof drawMatches>): Landmark[] {
  return points.map((point, i) => ({ point, sightings: [from[i], to[i]].map((pixel, camera) => ({ camera, pixel })) }));
}

/** One draw's error is mostly luck, so errors and times are the mean of several. */
function compare(bench: Bench, count: number) {
  const draws = Array.from({ length: DRAWS }, (_, seed) =>
    [0.5, 0].map((wrongShare) => drawMatches(count, wrongShare, 1, seed)),
  );
  const rows = Float64Array.from(
    draws.flatMap(([dirty, clean]) =>
      clean.points.flatMap((point, i) => [...point, ...clean.from[i], ...clean.to[i], ...dirty.to[i]]),
    ),
  );
  const given = [bench.share('matches', rows), CAMERA.focalPixels, ...CAMERA.centre, DRAWS];
  const peer = bench.python<Record<string, PeerResult>>('cv2', 'cameras.py', ...given);
  const row = (
    name: string,
    work: (draw: (typeof draws)[number]) => Pose | undefined,
    theirs?: PeerResult,
    truth?: Matrix3,
  ) => {
    const errorOf = (rotations?: (Matrix3 | undefined)[]) =>
      truth && rotations && mean(rotations.map((rotation) => (rotation ? degreesBetween(rotation, truth) : 180)));
    return {
      'Against OpenCV': `${name}: ${count} points`,
      ...againstPeer(cpuMilliseconds(() => draws.map(work)) / DRAWS, theirs?.milliseconds),
      'Error, °': errorOf(draws.map((draw) => work(draw)?.rotation)),
      "Peer's": errorOf(theirs?.rotations),
    };
  };
  const landmarks = landmarksOf(draws[0][1]);
  const points = () => void landmarks.map(({ sightings }) => triangulate(CAMERAS, sightings));
  return [
    row(
      '`estimateCameraPose`, solvePnPRansac, half the points wrong',
      ([dirty]) => estimateCameraPose(dirty.points, dirty.to, CAMERA)?.model,
      peer?.camera,
      POSES[1].rotation,
    ),
    row(
      '`estimateRelativePose`, findEssentialMat and recoverPose',
      ([, clean]) => estimateRelativePose(clean.from, clean.to, [CAMERA, CAMERA])?.pose,
      peer?.relative,
      TURN,
    ),
    row(
      'The same with half the matches wrong',
      ([dirty]) => estimateRelativePose(dirty.from, dirty.to, [CAMERA, CAMERA])?.pose,
      peer?.dirtyRelative,
      TURN,
    ),
    row('`triangulate`, triangulatePoints', points, peer?.points),
  ];
}

/** Cameras on a ring round a cloud of points, each of which five neighbours see. */
function ring(count: number) {
  const { points } = drawMatches(40 * count, 0, 1, 0);
  const poses = Array.from({ length: count }, (_, i) => poseOf((360 * i) / count, 0, [0, 0, 5]));
  const tracks = points.map((point, i) =>
    [0, 1, 2, 3, 4].map((k) => ({
      camera: (i + k) % count,
      pixel: projectPoint(CAMERA, poses[(i + k) % count], point),
    })),
  );
  return () => reconstruct(Array(count).fill(CAMERA), tracks);
}

function filterStep(count: number) {
  const { points, to } = drawMatches(count, 0, 1, 0);
  const [flat, pixels, state] = [points.flat(), to.flat(), startPose(POSES[1], CAMERA)];
  return () => {
    const next = updatePose(predictPose(state, 1 / 30), [measurePoints(flat, pixels)]);
    return [poseSpread(next), squaredErrors(next, flat, pixels)];
  };
}

export function run(bench: Bench): void {
  printTable(SIZES.flatMap((count) => compare(bench, count)));
  const square = boxCorners([-1, -1, 2, 2]);
  const seen = square.map(([x, y]) => projectPoint(CAMERA, POSES[1], [x, y, 0]));
  printSolo({
    adjustBundle: SIZES.map((count) => {
      const landmarks = landmarksOf(drawMatches(count, 0, 1, 0));
      return [`${count} points`, () => adjustBundle({ cameras: CAMERAS, landmarks })];
    }),
    reconstruct: [12, 100].map((count) => [`${count} cameras`, ring(count)]),
    'updatePose(predictPose(), [measurePoints()])': SIZES.map((count) => [`${count} points`, filterStep(count)]),
    'posesFromHomography(homographyBetween())': [4, 1000].map((count) => {
      const corners = drawMatches(count, 0, 0, 0).points.map(([x, y]): Point => [x, y]);
      return [`${count} points`, () => posesFromHomography(homographyBetween(square, seen), corners, CAMERA)];
    }),
  });
}
