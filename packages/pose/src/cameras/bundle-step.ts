// One damped Gauss-Newton step, with the points eliminated by the Schur complement.
import { applyPose, type Matrix3, type PosedCamera } from '@viewsphere/core';
import { addScaled3, invert3, transformVector } from '@viewsphere/core/internal';
import { solveSymmetric } from '../algebra/cholesky.ts';
import type { Bundle, BundleOptions, Landmark } from './bundle.ts';
import { nudgePose, writePoseSlopes } from './pose-steps.ts';

/** Each sighting touches its camera's six unknowns and the common focal length. */
const TOUCHED = 7;

/** What back-substitution needs of one landmark. */
interface Eliminated {
  readonly inverse: Matrix3;
  readonly gradient: number[];
  /** The cameras' unknowns that it touches, and three couplings for each. */
  readonly unknowns: number[];
  readonly couplings: number[];
}

class ReducedSystem {
  readonly matrix: Float64Array;
  readonly vector: Float64Array;
  readonly #diagonal: Float64Array;
  readonly #row = new Float64Array(TOUCHED);
  readonly #cameras: readonly PosedCamera[];
  readonly #options: Required<BundleOptions>;
  readonly #damping: number;

  constructor(cameras: readonly PosedCamera[], options: Required<BundleOptions>, damping: number) {
    const size = 6 * cameras.length + 1;
    this.matrix = new Float64Array(size * size);
    this.vector = new Float64Array(size);
    this.#diagonal = new Float64Array(size);
    this.#cameras = cameras;
    this.#options = options;
    this.#damping = damping;
  }

  add({ point, sightings }: Landmark): Eliminated {
    const { matrix, vector } = this;
    const size = vector.length;
    const row = this.#row;
    const block = [1e-9, 0, 0, 0, 1e-9, 0, 0, 0, 1e-9];
    const gradient = [0.0, 0.0, 0.0];
    const unknowns: number[] = [];
    const couplings: number[] = new Array(3 * TOUCHED * sightings.length).fill(0);
    for (const { camera, pixel } of sightings) {
      const first = unknowns.length;
      for (let k = 0; k < TOUCHED; k++) unknowns.push(k < 6 ? 6 * camera + k : size - 1);
      const { pose, focalPixels, centre } = this.#cameras[camera];
      const r = pose.rotation;
      const seen = applyPose(pose, point);
      if (!(seen[2] > 0)) continue;
      const errors = [0, 1].map((axis) => (pixel[axis] - centre[axis]) / focalPixels - seen[axis] / seen[2]);
      const weight = 1 / (focalPixels ** -2 + (errors[0] ** 2 + errors[1] ** 2) / this.#options.robustPixels ** 2);
      for (let axis = 0; axis < 2; axis++) {
        writePoseSlopes(seen, pose.translation, axis, row);
        row[6] = this.#options.adjustFocal ? seen[axis] / seen[2] : 0;
        const slopes = [0, 1, 2].map((k) => row[3] * r[k] + row[4] * r[3 + k] + row[5] * r[6 + k]);
        for (let i = 0; i < 3; i++) {
          gradient[i] += weight * slopes[i] * errors[axis];
          for (let j = 0; j < 3; j++) block[3 * i + j] += weight * slopes[i] * slopes[j];
        }
        for (let i = 0; i < TOUCHED; i++) {
          const weighted = weight * row[i];
          const unknown = unknowns[first + i];
          vector[unknown] += weighted * errors[axis];
          this.#diagonal[unknown] += weighted * row[i];
          for (let j = 0; j <= i; j++) matrix[unknown * size + unknowns[first + j]] += weighted * row[j];
          for (let j = 0; j < 3; j++) couplings[3 * (first + i) + j] += weighted * slopes[j];
        }
      }
    }
    for (let i = 0; i < 9; i += 4) block[i] *= 1 + this.#damping;
    const eliminated = { inverse: invert3(block), gradient, unknowns, couplings };
    this.#subtract(eliminated);
    return eliminated;
  }

  #subtract({ inverse, gradient, unknowns, couplings: c }: Eliminated): void {
    const { matrix, vector } = this;
    for (let i = 0; i < unknowns.length; i++) {
      const through = transformVector(inverse, [c[3 * i], c[3 * i + 1], c[3 * i + 2]]);
      vector[unknowns[i]] -= through[0] * gradient[0] + through[1] * gradient[1] + through[2] * gradient[2];
      for (let j = 0; j < unknowns.length; j++) {
        if (unknowns[j] > unknowns[i]) continue;
        matrix[unknowns[i] * vector.length + unknowns[j]] -=
          through[0] * c[3 * j] + through[1] * c[3 * j + 1] + through[2] * c[3 * j + 2];
      }
    }
  }

  solve(): boolean {
    const size = this.vector.length;
    for (let i = 0; i < size; i++) this.matrix[i * size + i] += this.#damping * this.#diagonal[i] + 1e-9;
    return solveSymmetric(this.matrix, this.vector);
  }
}

export function takeStep(bundle: Bundle, options: Required<BundleOptions>, damping: number): Bundle | undefined {
  const system = new ReducedSystem(bundle.cameras, options, damping);
  const eliminated = bundle.landmarks.map((landmark) => system.add(landmark));
  if (!system.solve()) return undefined;
  const step = system.vector;
  const cameras = bundle.cameras.map(({ pose, focalPixels, centre }, i) => ({
    pose: nudgePose(pose, step, 6 * i),
    focalPixels: focalPixels * Math.exp(step[step.length - 1]),
    centre,
  }));
  const landmarks = bundle.landmarks.map(({ point, sightings }, index) => {
    const { inverse, gradient, unknowns, couplings } = eliminated[index];
    for (let i = 0; i < couplings.length; i++) gradient[i % 3] -= couplings[i] * step[unknowns[Math.floor(i / 3)]];
    return { point: addScaled3(point, transformVector(inverse, gradient), 1), sightings };
  });
  return { cameras, landmarks };
}
