import type { Camera, Pose } from '@viewsphere/core';
import { NormalEquations } from '../algebra/normal-equations.ts';

/** The unknowns of a turn and a shift. */
export const POSE_LENGTH = 6;

/**
 * A step has seven unknowns: a turn about the object's origin and a shift, both in the camera's axes, then the log of
 * a dolly zoom, which scales the focal length and the origin's depth together and so changes only the perspective.
 */
export const STEP_LENGTH = POSE_LENGTH + 1;

/** The normal equations of one Gauss-Newton step from `pose`. Every weight is 1 / variance, in pixels. */
export class PoseEquations extends NormalEquations {
  readonly pose: Pose;
  readonly camera: Camera;
  /** The point last placed: its arm from the origin in the camera's axes, 1 / depth, and its ray. */
  #armX = 0;
  #armY = 0;
  #armZ = 0;
  #nearness = 0;
  #rayX = 0;
  #rayY = 0;

  constructor(pose: Pose, camera: Camera) {
    super(STEP_LENGTH);
    this.pose = pose;
    this.camera = camera;
  }

  /** The object's point (x, y, z) is seen at the pixel (u, v). */
  addPoint(x: number, y: number, z: number, u: number, v: number, weight: number): void {
    if (!this.#place(x, y, z)) return;
    const { focalPixels, centre } = this.camera;
    this.#addPlaced(1, 0, u - centre[0] - focalPixels * this.#rayX, weight);
    this.#addPlaced(0, 1, v - centre[1] - focalPixels * this.#rayY, weight);
  }

  /** The point (x, y, z) should move `offsetPixels` along the image's unit vector (alongX, alongY), as on a contour. */
  addAlong(
    x: number,
    y: number,
    z: number,
    alongX: number,
    alongY: number,
    offsetPixels: number,
    weight: number,
  ): void {
    if (this.#place(x, y, z)) this.#addPlaced(alongX, alongY, offsetPixels, weight);
  }

  /** Sums made elsewhere for the turn and the shift: JᵀWJ, 6×6 by rows (its lower triangle is read), and JᵀWr. */
  addSums(hessian: ArrayLike<number>, gradient: ArrayLike<number>): void {
    for (let i = 0; i < POSE_LENGTH; i++) {
      this.vector[i] += gradient[i];
      for (let j = 0; j <= i; j++) this.matrix[STEP_LENGTH * i + j] += hessian[POSE_LENGTH * i + j];
    }
  }

  /** A belief about the focal length, whose log has the standard deviation `spread`. */
  addFocal(focalPixels: number, spread: number): void {
    this.row.fill(0)[STEP_LENGTH - 1] = 1;
    this.add(Math.log(focalPixels / this.camera.focalPixels), spread ** -2);
  }

  #place(x: number, y: number, z: number): boolean {
    const { rotation: r, translation: t } = this.pose;
    this.#armX = r[0] * x + r[1] * y + r[2] * z;
    this.#armY = r[3] * x + r[4] * y + r[5] * z;
    this.#armZ = r[6] * x + r[7] * y + r[8] * z;
    this.#nearness = 1 / (this.#armZ + t[2]);
    this.#rayX = (this.#armX + t[0]) * this.#nearness;
    this.#rayY = (this.#armY + t[1]) * this.#nearness;
    return this.#nearness > 0;
  }

  #addPlaced(alongX: number, alongY: number, offsetPixels: number, weight: number): void {
    const { row } = this;
    const zoom = this.camera.focalPixels * this.#nearness;
    const x = zoom * alongX;
    const y = zoom * alongY;
    const z = -(x * this.#rayX + y * this.#rayY);
    row[0] = this.#armY * z - this.#armZ * y;
    row[1] = this.#armZ * x - this.#armX * z;
    row[2] = this.#armX * y - this.#armY * x;
    row[3] = x;
    row[4] = y;
    row[5] = z;
    row[6] = -z * this.#armZ;
    this.add(offsetPixels, weight);
  }
}

/** Anything seen of the object. It is called before each step, and adds what it says at `equations.pose`. */
export type Measurement = (equations: PoseEquations) => void;
