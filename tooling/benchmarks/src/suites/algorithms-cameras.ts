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
import { boxCorners } from '@viewsphere/core/internal';
import {
  adjustBundle,
  estimateCameraPose,
  estimateRelativePose,
  homographyBetween,
  type Landmark,
  posesFromHomography,
  triangulate,
} from '@viewsphere/pose';
import type { Bench } from '../bench.ts';
import { CAMERA, drawMatches, POSES } from '../sample-matches.ts';
import { againstPeer, printSolo, printTable } from '../table.ts';
import { cpuMilliseconds } from '../timing.ts';

interface PeerResult {
  readonly milliseconds: number;
  readonly rotation?: Matrix3;
}

const SIZES = [100, 5000];
const CAMERAS = POSES.map((pose) => ({ ...CAMERA, pose }));
const TURN = composePoses(POSES[1], invertPose(POSES[0])).rotation;

function landmarksOf({ points, from, to }: ReturnType<typeof drawMatches>): Landmark[] {
  return points.map((point, i) => ({ point, sightings: [from[i], to[i]].map((pixel, camera) => ({ camera, pixel })) }));
}

function compare(bench: Bench, count: number) {
  const [dirty, clean] = [0.5, 0].map((wrongShare) => drawMatches(count, wrongShare, 1, 0));
  const rows = Float64Array.from(
    clean.points.flatMap((point, i) => [...point, ...clean.from[i], ...clean.to[i], ...dirty.to[i]]),
  );
  const given = [bench.share('matches', rows), CAMERA.focalPixels, ...CAMERA.centre];
  const peer = bench.python<Record<string, PeerResult>>('cv2', 'cameras.py', ...given);
  const row = (name: string, work: () => Pose | undefined, theirs?: PeerResult, truth?: Matrix3) => {
    const errorOf = (rotation?: Matrix3) => truth && rotation && degreesBetween(rotation, truth);
    return {
      'Against OpenCV': `${name}: ${count} points`,
      ...againstPeer(cpuMilliseconds(work), theirs?.milliseconds),
      'Error, °': errorOf(work()?.rotation),
      "Peer's": errorOf(theirs?.rotation),
    };
  };
  const landmarks = landmarksOf(clean);
  const cameraPose = () => estimateCameraPose(dirty.points, dirty.to, CAMERA)?.model;
  const relativePose = () => estimateRelativePose(clean.from, clean.to, [CAMERA, CAMERA])?.pose;
  const points = () => void landmarks.map(({ sightings }) => triangulate(CAMERAS, sightings));
  return [
    row('`estimateCameraPose`, solvePnPRansac', cameraPose, peer?.camera, POSES[1].rotation),
    row('`estimateRelativePose`, findEssentialMat and recoverPose', relativePose, peer?.relative, TURN),
    row('`triangulate`, triangulatePoints', points, peer?.points),
  ];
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
    'posesFromHomography(homographyBetween())': [4, 1000].map((count) => {
      const corners = drawMatches(count, 0, 0, 0).points.map(([x, y]): Point => [x, y]);
      return [`${count} points`, () => posesFromHomography(homographyBetween(square, seen), corners, CAMERA)];
    }),
  });
}
