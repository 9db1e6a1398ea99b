import type { PosedCamera } from '@viewsphere/core';
import { bundleModule } from '../generated/bundle.ts';
import { withKernel } from '../kernel.ts';

const CAMERA_VALUES = 16;

/** The caller checks that every position in it is in range. */
export interface BundleProblem {
  /** x, y and z of each point. */
  readonly points: Float64Array;
  /** Where each point's sightings end. */
  readonly ends: Int32Array;
  /** The camera, x and y of each. */
  readonly sightings: Float64Array;
  /** For each camera: the unknown that scales its focal length, after the six of every camera, or −1. */
  readonly focalUnknowns: readonly number[];
  readonly robustPixels: number;
}

/** Holds two sets of points: the present ones, and those of the step being tried. */
export interface BundleSystem {
  /** The sum of Cauchy's loss. */
  cost(cameras: readonly PosedCamera[], which: 'present' | 'tried'): number;
  /** A damped Gauss-Newton step: a turn and a shift for each camera, then the logs of the zooms. It moves the tried points. */
  step(cameras: readonly PosedCamera[], damping: number): Float64Array | undefined;
  /** Makes the tried points the present ones. */
  accept(): void;
  points(): Float64Array;
}

/** Loads a bundle adjustment into WebAssembly for as long as `work` runs. */
export function withBundleSystem<Result>(problem: BundleProblem, work: (system: BundleSystem) => Result): Result {
  const { focalUnknowns, robustPixels } = problem;
  const count = problem.ends.length;
  const size = focalUnknowns.reduce((most, unknown) => Math.max(most, unknown + 1), 6 * focalUnknowns.length);
  return withKernel(bundleModule, (kernel) => {
    const { run } = kernel;
    let [present, tried] = [kernel.put(problem.points), kernel.put(problem.points)];
    const [ends, sightings] = [kernel.put(problem.ends), kernel.put(problem.sightings)];
    const [packed, blocks, couplings, matrix, vector, diagonal] = [
      CAMERA_VALUES * focalUnknowns.length,
      9 * count,
      8 * problem.sightings.length,
      size * size,
      size,
      size,
    ].map((values) => kernel.allocate(8 * values));
    const pack = (cameras: readonly PosedCamera[]): number => {
      const values = kernel.view(Float64Array, packed, CAMERA_VALUES * focalUnknowns.length);
      for (let i = 0, at = 0; i < cameras.length; i++, at += CAMERA_VALUES) {
        const { pose, focalPixels, centre } = cameras[i];
        for (let k = 0; k < 9; k++) values[at + k] = pose.rotation[k];
        for (let k = 0; k < 3; k++) values[at + 9 + k] = pose.translation[k];
        values[at + 12] = focalPixels;
        values[at + 13] = centre[0];
        values[at + 14] = centre[1];
        values[at + 15] = focalUnknowns[i];
      }
      return packed;
    };
    return work({
      cost: (cameras, which) =>
        run.sumCosts(pack(cameras), which === 'tried' ? tried : present, ends, sightings, count, robustPixels ** 2),
      step(cameras, damping) {
        const scene = [pack(cameras), present, ends, sightings, count] as const;
        run.eliminatePoints(...scene, robustPixels ** 2, damping, blocks, couplings, matrix, vector, diagonal, size);
        if (!run.solveDense(matrix, vector, size)) return undefined;
        run.substitutePoints(...scene, blocks, couplings, vector, tried);
        return kernel.view(Float64Array, vector, size);
      },
      accept() {
        [present, tried] = [tried, present];
      },
      points: () => kernel.read(present, new Float64Array(3 * count)),
    });
  });
}
