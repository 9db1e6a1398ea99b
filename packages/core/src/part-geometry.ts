import type { PartGrid } from './part-grid.ts';
import type { Vector3 } from './vector3.ts';

/** A Gaussian mixture in 3D. For each component: a weight, a mean (3 numbers) and a covariance (9, row-major). */
export interface Mixture {
  readonly weights: Float32Array;
  readonly means: Float32Array;
  readonly covariances: Float32Array;
}

/** Where a class's parts lie in 3D. The object is centred on the origin with radius 1, +Y up and +Z front. */
export interface PartGeometry {
  readonly grid: PartGrid;
  /** By direction, then by part. A part that the shape never covers has no components. */
  readonly mixtures: readonly (readonly Mixture[])[];
  /** Outermost points of the shape (x, y, z in turn). Their projection gives its extent in an image. */
  readonly hull: Float32Array;
  /** Half the width, height and length of the 3D box. */
  readonly halfSize: Vector3;
  readonly elevationRangeDegrees: readonly [low: number, high: number];
}
