// Robust homographies and fundamental matrices beside OpenCV's USAC, on noisy matches with a known answer.
import { createRandom, type Matrix3, type Point, projectPoint, transformPoint, type Vector3 } from '@viewsphere/core';
import { mean, median, transformVector } from '@viewsphere/core/internal';
import {
  adjustBundle,
  estimateCameraPose,
  estimateFundamental,
  estimateHomography,
  estimateRelativePose,
} from '@viewsphere/pose';
import type { Bench } from '../bench.ts';
import { distance, poseOf } from '../flat-scenes.ts';
import { againstPeer, printTable } from '../table.ts';
import { cpuMilliseconds } from '../timing.ts';

const TRIALS = 20;
const NOISE_PIXELS = 0.5;
const THRESHOLD_PIXELS = 2;
const CAMERA = { focalPixels: 700, centre: [320, 240] } as const;
const POSES = [poseOf(0, 0, [0, 0, 4]), poseOf(25, 0.2, [0.2, 0.1, 4.5])];

function drawMatches(count: number, wrongShare: number, depth: number, seed: number) {
  const random = createRandom(seed, count);
  const points = Array.from(
    { length: count },
    (): Vector3 => [random.between(-1, 1), random.between(-1, 1), depth * random.between(-1, 1)],
  );
  const exact = POSES.map((pose) => points.map((point) => projectPoint(CAMERA, pose, point)));
  const [from, to] = exact.map((pixels, side) =>
    pixels.map(
      ([x, y]): Point =>
        side === 1 && random.next() < wrongShare
          ? [random.between(0, 640), random.between(0, 480)]
          : [x + NOISE_PIXELS * random.normal(), y + NOISE_PIXELS * random.normal()],
    ),
  );
  return { points, exact, from, to };
}

const KINDS = {
  homography: {
    estimate: estimateHomography,
    depth: 0,
    errorOf: (h: Matrix3, from: Point, to: Point) => distance(transformPoint(h, from), to),
  },
  fundamental: {
    estimate: estimateFundamental,
    depth: 1,
    errorOf(f: Matrix3, from: Point, to: Point) {
      const [a, b, c] = transformVector(f, [...from, 1]);
      return Math.abs(a * to[0] + b * to[1] + c) / Math.hypot(a, b);
    },
  },
};

function compare(bench: Bench, kind: keyof typeof KINDS, count: number, wrongShare: number) {
  const { estimate, depth, errorOf } = KINDS[kind];
  const trials = Array.from({ length: TRIALS }, (_, seed) => drawMatches(count, wrongShare, depth, seed));
  const flat = trials.map(({ from, to }) => [from, to].map((side) => Float64Array.from(side.flat())));
  const estimateAll = () => flat.map(([from, to]) => estimate(from, to, { thresholdPixels: THRESHOLD_PIXELS })?.model);
  const shared = bench.share('matches', Float64Array.from(trials.flatMap(({ from, to }) => [...from, ...to].flat())));
  const peer = bench.hasPython('cv2')
    ? bench.python<{ milliseconds: number; models: (Matrix3 | null)[] }>(
        'estimators.py',
        kind,
        shared,
        TRIALS,
        THRESHOLD_PIXELS,
      )
    : undefined;
  const medianError = (models: (Matrix3 | null | undefined)[]): number =>
    median(
      trials.map(({ exact: [from, to] }, t) =>
        mean(from.map((point, i) => (models[t] ? errorOf(models[t], point, to[i]) : Infinity))),
      ),
    );
  return {
    'Against USAC': `${kind}, ${count} matches, ${100 * wrongShare}% wrong`,
    ...againstPeer(cpuMilliseconds(estimateAll) / TRIALS, peer?.milliseconds),
    'Error, px': medianError(estimateAll()),
    "Peer's": peer && medianError(peer.models),
  };
}

export function run(bench: Bench): void {
  const sizes = [
    [100, 0.3],
    [1000, 0.5],
    [20_000, 0.5],
  ];
  printTable(
    (['homography', 'fundamental'] as const).flatMap((kind) =>
      sizes.map(([count, wrong]) => compare(bench, kind, count, wrong)),
    ),
  );
  printTable(
    [100, 5000].map((count) => {
      const [dirty, { points, from, to }] = [0.5, 0].map((wrong) => drawMatches(count, wrong, 1, 0));
      const landmarks = points.map((point, i) => ({
        point,
        sightings: [from[i], to[i]].map((pixel, camera) => ({ camera, pixel })),
      }));
      return {
        Points: count,
        '`estimateCameraPose`, ms': cpuMilliseconds(() => estimateCameraPose(dirty.points, dirty.to, CAMERA)),
        '`estimateRelativePose`, ms': cpuMilliseconds(() => estimateRelativePose(from, to, [CAMERA, CAMERA])),
        '`adjustBundle`, ms': cpuMilliseconds(() =>
          adjustBundle({ cameras: POSES.map((pose) => ({ ...CAMERA, pose })), landmarks }),
        ),
      };
    }),
  );
}
