// A mesh as a model holds it. Everything is for the mesh centred and scaled to a radius of 1: "in radii".

import { type Mesh, ModelError, type Pose, type Vector3 } from '@viewsphere/core';
import { addScaled3, scale3, takeTensor, transformVector } from '@viewsphere/core/internal';
import type { Symmetry } from '@viewsphere/geometry/internal';
import { CONTOUR_POINTS, CREASE_POINTS, type KernelShape, SHAPE_UNIT, SURFEL_WORDS } from '@viewsphere/kernels';
import type { StoredShape } from '../model/model.ts';

export interface ShapeSettings {
  /** In the mesh's own units. */
  readonly centre: Vector3;
  readonly radius: number;
  readonly isColoured: boolean;
  readonly symmetry: Symmetry;
}

export interface Shape extends KernelShape, ShapeSettings {
  /** A light copy of the mesh, in `SHAPE_UNIT`s. */
  readonly vertices: Int16Array;
  readonly triangles: Uint16Array;
}

export const EDGE_SLOTS = CONTOUR_POINTS + CREASE_POINTS;
const MOST_ORDER = 1000;

export function storeShape({ centre, radius, isColoured, symmetry, ...tensors }: Shape): StoredShape {
  return { settings: { centre, radius, isColoured, symmetry }, tensors };
}

const isVector = (value: Vector3, most: number): boolean =>
  Array.isArray(value) && value.length === 3 && value.every((x) => typeof x === 'number' && Math.abs(x) <= most);

function areSound(settings: ShapeSettings): boolean {
  const { centre, radius, isColoured, symmetry } = settings ?? {};
  return (
    isVector(centre, 1e39) &&
    typeof radius === 'number' &&
    radius > 0 &&
    typeof isColoured === 'boolean' &&
    isVector(symmetry?.pivot, 1) &&
    Array.isArray(symmetry.axes) &&
    symmetry.axes.length <= 2 &&
    symmetry.axes.every(
      (axis) =>
        isVector(axis?.direction, 1.001) && Number.isInteger(axis.order) && axis.order >= 0 && axis.order <= MOST_ORDER,
    )
  );
}

function parseShape(stored: StoredShape): Shape {
  const file = { kind: 'instance', formatVersion: 0, ...stored } as const;
  const settings = stored.settings as ShapeSettings;
  const rotations = takeTensor(file, 'rotations', 'F32');
  const surfels = takeTensor(file, 'surfels', 'I16');
  const vertices = takeTensor(file, 'vertices', 'I16');
  const triangles = takeTensor(file, 'triangles', 'U16');
  const [views, surfelCount] = [rotations.length / 9, surfels.length / SURFEL_WORDS];
  const edgeCounts = takeTensor(file, 'edgeCounts', 'U8', 2 * views);
  const isSound =
    areSound(settings) &&
    views > 0 &&
    [views, surfelCount, vertices.length / 3, triangles.length / 3].every(Number.isInteger) &&
    edgeCounts.every((count, i) => count <= (i % 2 ? CREASE_POINTS : CONTOUR_POINTS)) &&
    triangles.every((vertex) => 3 * vertex < vertices.length);
  if (!isSound) throw new ModelError("the model is damaged: a mesh's shape is malformed");
  const { centre, radius, isColoured, symmetry } = settings;
  return {
    ...{ centre, radius, isColoured, symmetry, rotations, edgeCounts, surfels, vertices, triangles },
    edgePoints: takeTensor(file, 'edgePoints', 'I16', 3 * EDGE_SLOTS * views),
    edgeTraits: takeTensor(file, 'edgeTraits', 'U8', 3 * EDGE_SLOTS * views),
    visibility: takeTensor(file, 'visibility', 'U8', Math.ceil(surfelCount / 8) * views),
  };
}

const parsed = new WeakMap<StoredShape, Shape>();

/** Checks a stored shape. It gives the same value each time. */
export function readShape(stored: StoredShape): Shape {
  const shape = parsed.get(stored) ?? parseShape(stored);
  parsed.set(stored, shape);
  return shape;
}

/** The light copy of the mesh, in its own axes and units. */
export function meshOfShape({ vertices, triangles, centre, radius }: Shape): Mesh {
  return {
    positions: Float32Array.from(vertices, (value, i) => centre[i % 3] + (radius * value) / SHAPE_UNIT),
    triangles: Uint32Array.from(triangles),
  };
}

/** From a pose in radii to one in the mesh's own axes and units. */
export function poseOfMesh({ centre, radius }: Shape, { rotation, translation }: Pose): Pose {
  return { rotation, translation: addScaled3(scale3(translation, radius), transformVector(rotation, centre), -1) };
}
