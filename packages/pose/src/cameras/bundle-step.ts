// One damped Gauss-Newton step, with the points eliminated by the Schur complement.
import { applyPose, type Matrix3, type PosedCamera } from '@viewsphere/core';
import { addScaled3, invert3, transformVector } from '@viewsphere/core/internal';
import { solveSymmetric } from '../algebra/cholesky.ts';
import type { Bundle, BundleOptions, Landmark } from './bundle.ts';
import { nudgePose, writePoseSlopes } from './pose-steps.ts';
import type { Sighting } from './triangulation.ts';

/** What back-substitution needs of one landmark. */
interface Eliminated {
  readonly inverse: Matrix3;
  readonly gradient: number[];
  /** Its range among the system's `unknowns`. */
  readonly first: number;
  readonly end: number;
}

/** Solves for the cameras alone. Its arrays serve every step of one adjustment. */
export class BundleStepper {
  readonly #options: Required<BundleOptions>;
  /** Each sighting touches its camera's six unknowns, and perhaps the common focal length. */
  readonly #touched: number;
  readonly #matrix: Float64Array;
  readonly #vector: Float64Array;
  readonly #diagonal: Float64Array;
  readonly #row = new Float64Array(7);
  /** The unknowns that each sighting touches, and for each of them three couplings with the sighting's point. */
  readonly #unknowns: Int32Array;
  readonly #couplings: Float64Array;
  #inverseSquaredFocals: number[] = [];
  #cameras: readonly PosedCamera[] = [];
  #filled = 0;

  constructor({ cameras, landmarks }: Bundle, options: Required<BundleOptions>) {
    const size = 6 * cameras.length + 1;
    const touched = options.adjustFocal ? 7 : 6;
    this.#options = options;
    this.#touched = touched;
    this.#matrix = new Float64Array(size * size);
    this.#vector = new Float64Array(size);
    this.#diagonal = new Float64Array(size);
    const unknowns: number[] = [];
    for (const { sightings } of landmarks) {
      for (const { camera } of sightings)
        for (let k = 0; k < touched; k++) unknowns.push(k < 6 ? 6 * camera + k : size - 1);
    }
    this.#unknowns = new Int32Array(unknowns);
    this.#couplings = new Float64Array(3 * unknowns.length);
  }

  /** `bundle` has the sightings that the stepper was made with. */
  step(bundle: Bundle, damping: number): Bundle | undefined {
    const [matrix, step] = [this.#matrix, this.#vector];
    for (const sums of [matrix, step, this.#diagonal, this.#couplings]) sums.fill(0);
    this.#cameras = bundle.cameras;
    this.#inverseSquaredFocals = bundle.cameras.map(({ focalPixels }) => focalPixels ** -2);
    this.#filled = 0;
    const eliminated = bundle.landmarks.map((landmark) => this.#eliminate(landmark, damping));
    for (let i = 0; i < step.length; i++) matrix[i * step.length + i] += damping * this.#diagonal[i] + 1e-9;
    if (!solveSymmetric(matrix, step)) return undefined;
    const cameras = bundle.cameras.map(({ pose, focalPixels, centre }, i) => ({
      pose: nudgePose(pose, step, 6 * i),
      focalPixels: focalPixels * Math.exp(step[step.length - 1]),
      centre,
    }));
    return { cameras, landmarks: bundle.landmarks.map((landmark, i) => this.#substitute(landmark, eliminated[i])) };
  }

  #eliminate({ point, sightings }: Landmark, damping: number): Eliminated {
    const block = [1e-9, 0, 0, 0, 1e-9, 0, 0, 0, 1e-9];
    const gradient = [0, 0, 0];
    const first = this.#filled;
    for (let i = 0; i < sightings.length; i++) {
      this.#addSighting(point, sightings[i], block, gradient);
      this.#filled += this.#touched;
    }
    for (let i = 0; i < 9; i += 4) block[i] *= 1 + damping;
    const eliminated = { inverse: invert3(block), gradient, first, end: this.#filled };
    this.#subtract(eliminated);
    return eliminated;
  }

  #addSighting(point: Landmark['point'], { camera, pixel }: Sighting, block: number[], gradient: number[]): void {
    const matrix = this.#matrix;
    const row = this.#row;
    const unknowns = this.#unknowns;
    const couplings = this.#couplings;
    const first = this.#filled;
    const { pose, focalPixels, centre } = this.#cameras[camera];
    const r = pose.rotation;
    const seen = applyPose(pose, point);
    if (!(seen[2] > 0)) return;
    const errorX = (pixel[0] - centre[0]) / focalPixels - seen[0] / seen[2];
    const errorY = (pixel[1] - centre[1]) / focalPixels - seen[1] / seen[2];
    const weight =
      1 / (this.#inverseSquaredFocals[camera] + (errorX ** 2 + errorY ** 2) / this.#options.robustPixels ** 2);
    for (let axis = 0; axis < 2; axis++) {
      const error = axis === 0 ? errorX : errorY;
      writePoseSlopes(seen, pose.translation, axis, row);
      row[6] = seen[axis] / seen[2];
      const x = row[3] * r[0] + row[4] * r[3] + row[5] * r[6];
      const y = row[3] * r[1] + row[4] * r[4] + row[5] * r[7];
      const z = row[3] * r[2] + row[4] * r[5] + row[5] * r[8];
      for (let i = 0; i < 3; i++) {
        const weighted = weight * (i === 0 ? x : i === 1 ? y : z);
        gradient[i] += weighted * error;
        block[3 * i] += weighted * x;
        block[3 * i + 1] += weighted * y;
        block[3 * i + 2] += weighted * z;
      }
      for (let i = 0, at = 3 * first; i < this.#touched; i++, at += 3) {
        const weighted = weight * row[i];
        const unknown = unknowns[first + i];
        const line = unknown * this.#vector.length;
        this.#vector[unknown] += weighted * error;
        this.#diagonal[unknown] += weighted * row[i];
        for (let j = 0; j <= i; j++) matrix[line + unknowns[first + j]] += weighted * row[j];
        couplings[at] += weighted * x;
        couplings[at + 1] += weighted * y;
        couplings[at + 2] += weighted * z;
      }
    }
  }

  #subtract({ inverse: m, gradient, first, end }: Eliminated): void {
    const matrix = this.#matrix;
    const unknowns = this.#unknowns;
    const c = this.#couplings;
    for (let i = first; i < end; i++) {
      const x = m[0] * c[3 * i] + m[1] * c[3 * i + 1] + m[2] * c[3 * i + 2];
      const y = m[3] * c[3 * i] + m[4] * c[3 * i + 1] + m[5] * c[3 * i + 2];
      const z = m[6] * c[3 * i] + m[7] * c[3 * i + 1] + m[8] * c[3 * i + 2];
      const unknown = unknowns[i];
      const line = unknown * this.#vector.length;
      this.#vector[unknown] -= x * gradient[0] + y * gradient[1] + z * gradient[2];
      for (let j = first; j < end; j++) {
        if (unknowns[j] <= unknown) matrix[line + unknowns[j]] -= x * c[3 * j] + y * c[3 * j + 1] + z * c[3 * j + 2];
      }
    }
  }

  #substitute({ point, sightings }: Landmark, { inverse, gradient, first, end }: Eliminated): Landmark {
    for (let i = first; i < end; i++) {
      const moved = this.#vector[this.#unknowns[i]];
      for (let k = 0; k < 3; k++) gradient[k] -= this.#couplings[3 * i + k] * moved;
    }
    return { point: addScaled3(point, transformVector(inverse, gradient), 1), sightings };
  }
}
