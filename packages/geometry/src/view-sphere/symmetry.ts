// A turn is a symmetry if the mesh renders the same after it. Its axis passes through the surface's centroid.
import type { Matrix3, Mesh, Vector3 } from '@viewsphere/core';
import {
  addScaled3,
  cross3,
  dot3,
  multiply3,
  nullVector,
  rotationAbout,
  scale3,
  transformVector,
  transpose3,
  unit3,
} from '@viewsphere/core/internal';
import { depthAt, lookFrom, type RenderedView, spreadDirections } from './view-renderer.ts';
import type { PreparedMesh } from './view-sphere.ts';

export interface SymmetryAxis {
  readonly direction: Vector3;
  /** The mesh looks the same after a turn divided by this. 0 means after any turn, as a cylinder does. */
  readonly order: number;
}

export interface Symmetry {
  /** A point on every axis. */
  readonly pivot: Vector3;
  /** Together these generate every symmetry that was found. The highest order comes first. */
  readonly axes: readonly SymmetryAxis[];
}

const SIDE = 72;
const CHECKED_VIEWS = 10;
/** Two renders are the same if no more than this share of their pixels differ, by this depth in radii or this colour. */
const [MOST_DIFFERENT, DEPTH_TOLERANCE, COLOUR_TOLERANCE] = [0.004, 0.025, 60];
const MOST_ORDER = 64;
/** Every order up to it is a product of these. Each list is of one prime's powers. */
const PRIME_POWERS = [
  [2, 4, 8, 16, 32, 64],
  [3, 9, 27],
  [5, 25],
  [7, 49],
  ...[11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61].map((prime) => [prime]),
];
/** Angles that are near no simple fraction of a turn: only a round mesh looks the same after them. */
const ODD_RADIANS = [2.4, 0.83];

/** The surface's centroid and covariance, and the normals of its largest triangles. */
function measureSurface({ positions, triangles }: Mesh): { pivot: Vector3; spread: Matrix3; normals: Vector3[] } {
  const [first, second] = [new Float64Array(3), new Float64Array(9)];
  const faces: { area: number; normal: Vector3 }[] = [];
  let total = 0;
  for (let i = 0; i < triangles.length; i += 3) {
    const [a, b, c] = [i, i + 1, i + 2].map((at): Vector3 => {
      const vertex = 3 * triangles[at];
      return [positions[vertex], positions[vertex + 1], positions[vertex + 2]];
    });
    const normal = cross3(addScaled3(b, a, -1), addScaled3(c, a, -1));
    const area = Math.sqrt(dot3(normal, normal));
    if (area > 0) faces.push({ area, normal });
    total += area;
    for (let j = 0; j < 3; j++) {
      const sum = a[j] + b[j] + c[j];
      first[j] += (area * sum) / 3;
      for (let k = 0; k < 3; k++)
        second[3 * j + k] += (area * (a[j] * a[k] + b[j] * b[k] + c[j] * c[k] + sum * (a[k] + b[k] + c[k]))) / 12;
    }
  }
  const pivot: Vector3 = [first[0] / total, first[1] / total, first[2] / total];
  const spread = Array.from(second, (value, i) => value / total - pivot[Math.floor(i / 3)] * pivot[i % 3]);
  const largest = faces.sort((a, b) => b.area - a.area).slice(0, 16);
  return { pivot, spread, normals: largest.map(({ normal }) => unit3(normal)) };
}

/** The eigenvectors of a covariance: those of its least and its greatest eigenvalue, and the one across both. */
function principalAxes(matrix: Matrix3): Vector3[] {
  const [least, greatest] = [0, matrix[0] + matrix[4] + matrix[8]].map((bound) => {
    let axis: Vector3 = [0, 1, 0];
    // Rayleigh's iteration: each estimate of the eigenvalue sets its eigenvector further apart from the others.
    for (let step = 0, value = bound; step < 4; step++) {
      const [x, y, z] = nullVector(matrix.map((entry, i) => (i % 4 === 0 ? entry - value : entry))) ?? axis;
      axis = [x, y, z];
      value = dot3(axis, transformVector(matrix, axis));
    }
    return axis;
  });
  const across = cross3(least, greatest);
  // A shape that is spread alike every way has no axes of its own.
  return dot3(across, across) > 0.5 ? [least, greatest, unit3(across)] : [least, greatest];
}

/** Whether a pixel of one view lies within what the other shows at that pixel and its neighbours. */
function isMatched(view: RenderedView, other: RenderedView, pixel: number): boolean {
  const depth = depthAt(view, pixel);
  let [isReached, isPassed, hasColour] = [false, false, !view.colours];
  for (const near of [pixel, pixel - 1, pixel + 1, pixel - SIDE, pixel + SIDE]) {
    const seen = other.triangles[near] < 0 ? Infinity : depthAt(other, near);
    isReached ||= seen <= depth + DEPTH_TOLERANCE;
    isPassed ||= seen >= depth - DEPTH_TOLERANCE;
    const off = (channel: number): number =>
      Math.abs((view.colours?.[4 * pixel + channel] ?? 0) - (other.colours?.[4 * near + channel] ?? 0));
    hasColour ||= off(0) + off(1) + off(2) + off(3) <= COLOUR_TOLERANCE;
    if (isReached && isPassed && hasColour) return true;
  }
  return false;
}

/** Finds the turns that leave a mesh looking the same, its colours included. */
export function findSymmetry({ unit, render }: PreparedMesh): Symmetry {
  const { pivot, spread, normals } = measureSurface(unit);
  const views = spreadDirections(CHECKED_VIEWS).map((direction) => render(lookFrom(direction), SIDE, pivot));

  function keepsLooks(direction: Vector3, radians: number): boolean {
    const turn = rotationAbout(...scale3(direction, radians));
    const turned = multiply3(multiply3(turn, spread), transpose3(turn));
    if (turned.some((value, i) => Math.abs(value - spread[i]) > 0.03 * (spread[0] + spread[4] + spread[8])))
      return false;
    return views.every((view) => {
      const other = render(multiply3(view.camera.pose.rotation, turn), SIDE, pivot);
      const different = view.pixels.filter((pixel) => !isMatched(view, other, pixel)).length;
      return different <= 2 + MOST_DIFFERENT * view.pixels.length;
    });
  }

  function orderAbout(direction: Vector3): number {
    if (ODD_RADIANS.every((radians) => keepsLooks(direction, radians))) return 0;
    let order = 1;
    for (const powers of PRIME_POWERS) {
      // One step of a high order is a small turn, which shows little, so a large multiple of it is tried first.
      const failed = powers.findIndex((power) =>
        [Math.round(0.38 * power), 1].some((steps) => !keepsLooks(direction, (2 * Math.PI * steps) / power)),
      );
      order *= failed < 0 ? powers[powers.length - 1] : (powers[failed - 1] ?? 1);
    }
    // Teeth finer than this cannot be told apart in a picture.
    return order > MOST_ORDER ? 0 : order;
  }

  const candidates: Vector3[] = [];
  for (const direction of [[0, 1, 0], [0, 0, 1], [1, 0, 0], ...principalAxes(spread), ...normals] as Vector3[]) {
    if (candidates.every((other) => Math.abs(dot3(direction, other)) < 0.9999)) candidates.push(direction);
  }
  const axes: SymmetryAxis[] = [];
  for (const direction of candidates) {
    if (axes.some((axis) => Math.abs(dot3(direction, axis.direction)) > 0.99)) continue;
    const order = orderAbout(direction);
    if (order !== 1) axes.push({ direction, order });
  }
  axes.sort((a, b) => (b.order || 1e6) - (a.order || 1e6));
  // Two axes generate every group of rotations, if the second is the one of highest order that is left.
  return { pivot, axes: axes.slice(0, 2) };
}
