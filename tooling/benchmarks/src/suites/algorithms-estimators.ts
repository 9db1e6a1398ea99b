// Robust homographies and fundamental matrices beside OpenCV's USAC, on noisy matches with a known answer.

import { type Matrix3, type Point, transformPoint, type Vectors } from '@viewsphere/core';
import { mean, median, transformVector } from '@viewsphere/core/internal';
import { estimateFundamental, estimateHomography } from '@viewsphere/pose';
import type { Bench } from '../bench.ts';
import { distance } from '../flat-scenes.ts';
import { drawMatches } from '../sample-matches.ts';
import { againstPeer, printTable } from '../table.ts';
import { cpuMilliseconds } from '../timing.ts';

const TRIALS = 20;
const OPTIONS = { thresholdPixels: 2 };

const KINDS = {
  homography: {
    estimate: (from: Vectors, to: Vectors) => estimateHomography(from, to, OPTIONS),
    depth: 0,
    errorOf: (h: Matrix3, from: Point, to: Point) => distance(transformPoint(h, from), to),
  },
  fundamental: {
    estimate: (from: Vectors, to: Vectors) => estimateFundamental(from, to, OPTIONS),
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
  const estimateAll = () => flat.map(([from, to]) => estimate(from, to)?.model);
  const shared = bench.share('matches', Float64Array.from(trials.flatMap(({ from, to }) => [...from, ...to].flat())));
  const given = [kind, shared, TRIALS, OPTIONS.thresholdPixels];
  const peer = bench.python<{ milliseconds: number; models: (Matrix3 | null)[] }>('cv2', 'estimators.py', ...given);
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
}
