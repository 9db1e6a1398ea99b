import { type Axis, InputError, type Mesh, type MeshAxes, type Vector3 } from '@viewsphere/core';
import { checkMesh, GLTF_AXES, scale3 } from '@viewsphere/core/internal';

function parseAxis(axis: Axis): { index: number; sign: number } {
  if (!/^-?[xyz]$/.test(axis)) throw new InputError(`"${axis}" is not an axis: use x, y, z, -x, -y or -z`);
  return { index: 'xyz'.indexOf(axis.slice(-1)), sign: axis.startsWith('-') ? -1 : 1 };
}

/** Turns points (x, y, z in turn) so that `up` becomes +Y and `front` +Z. It never mirrors them. */
export function turnPoints(points: Float32Array, axes: MeshAxes): Float32Array {
  const [up, front] = [parseAxis(axes.up), parseAxis(axes.front)];
  if (up.index === front.index) throw new InputError(`up=${axes.up} and front=${axes.front} lie along the same axis`);
  const handedness = (up.index + 1) % 3 === front.index ? 1 : -1;
  const left = { index: 3 - up.index - front.index, sign: handedness * up.sign * front.sign };
  const turned = new Float32Array(points.length);
  for (const [axis, { index, sign }] of [left, up, front].entries()) {
    for (let i = 0; i < points.length; i += 3) turned[i + axis] = sign * points[i + index];
  }
  return turned;
}

function rangeOf(points: Float32Array, axis: number): [low: number, high: number] {
  let low = Infinity;
  let high = -Infinity;
  for (let i = axis; i < points.length; i += 3) {
    if (points[i] < low) low = points[i];
    if (points[i] > high) high = points[i];
  }
  return [low, high];
}

export function boundsOf(points: Float32Array): { centre: Vector3; halfSize: Vector3 } {
  const ranges = [0, 1, 2].map((axis) => rangeOf(points, axis));
  const [low, high] = [0, 1].map((end) => ranges.map((range) => range[end]));
  return {
    centre: [(high[0] + low[0]) / 2, (high[1] + low[1]) / 2, (high[2] + low[2]) / 2],
    halfSize: [(high[0] - low[0]) / 2, (high[1] - low[1]) / 2, (high[2] - low[2]) / 2],
  };
}

/** Vertices that no triangle uses, such as a file's lamps and guide lines, must not move the bounds. */
function dropUnusedVertices(mesh: Mesh): Mesh {
  const renumbered = new Int32Array(mesh.positions.length / 3).fill(-1);
  const positions = new Float32Array(mesh.positions.length);
  let count = 0;
  const triangles = new Uint32Array(mesh.triangles.length);
  for (let i = 0; i < triangles.length; i++) {
    const vertex = mesh.triangles[i];
    if (renumbered[vertex] < 0) {
      for (let axis = 0; axis < 3; axis++) positions[3 * count + axis] = mesh.positions[3 * vertex + axis];
      renumbered[vertex] = count++;
    }
    triangles[i] = renumbered[vertex];
  }
  return { positions: positions.subarray(0, 3 * count), triangles };
}

/** The width, height and length of a mesh, in its own units. */
export function measureMesh(mesh: Mesh, axes: MeshAxes = GLTF_AXES): Vector3 {
  checkMesh(mesh);
  return scale3(boundsOf(turnPoints(dropUnusedVertices(mesh).positions, axes)).halfSize, 2);
}

/** What `orientMesh` gives, with the centre and radius that it took away. The triangles keep their order. */
export function normaliseMesh(mesh: Mesh, axes: MeshAxes = GLTF_AXES): { unit: Mesh; centre: Vector3; radius: number } {
  checkMesh(mesh);
  const used = dropUnusedVertices(mesh);
  const points = turnPoints(used.positions, axes);
  const { centre } = boundsOf(points);
  const [x, y, z] = centre;
  let squaredRadius = 0;
  for (let i = 0; i < points.length; i += 3) {
    const squared = (points[i] - x) ** 2 + (points[i + 1] - y) ** 2 + (points[i + 2] - z) ** 2;
    if (squared > squaredRadius) squaredRadius = squared;
  }
  if (squaredRadius === 0) throw new InputError('the mesh has no size: all its vertices are at one point');
  const radius = Math.sqrt(squaredRadius);
  for (const [axis, middle] of centre.entries()) {
    for (let i = axis; i < points.length; i += 3) points[i] = (points[i] - middle) / radius;
  }
  return { unit: { positions: points, triangles: used.triangles }, centre, radius };
}

/**
 * A copy of the mesh with +Y up and +Z front, the centre of its bounds at the origin, and a radius of 1. `axes` says
 * which of the mesh's own axes point up and to the front.
 *
 * @example
 * const upright = orientMesh(mesh, { up: 'z', front: '-y' });
 */
export function orientMesh(mesh: Mesh, axes: MeshAxes = GLTF_AXES): Mesh {
  return normaliseMesh(mesh, axes).unit;
}
