import type { PosedCamera, Vector3 } from '@viewsphere/core';
import type { Sighting } from './triangulation.ts';

export interface Landmark {
  readonly point: Vector3;
  readonly sightings: readonly Sighting[];
}

export interface Bundle {
  readonly cameras: readonly PosedCamera[];
  readonly landmarks: readonly Landmark[];
}

export interface BundleOptions {
  readonly maxIterations?: number;
  /** Errors beyond this count less and less (Cauchy's loss). */
  readonly robustPixels?: number;
  /** Also scales all focal lengths, by one common factor. */
  readonly adjustFocal?: boolean;
  /** With `adjustFocal`, for each camera: a number that those with one factor share, or −1 to keep its focal length. */
  readonly lenses?: readonly number[];
}
