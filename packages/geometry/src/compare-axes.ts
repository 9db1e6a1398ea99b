import type { Mesh, MeshAxes } from '@viewsphere/core';
import { GLTF_AXES } from '@viewsphere/core/internal';
import { roughHull } from './hull.ts';
import { orientMesh, turnPoints } from './orient-mesh.ts';
import { groupProportions, type Proportion, proportionError } from './proportions.ts';

export interface AxesComparison {
  /** How far the mesh's boxes are from the given proportions, as a mean absolute log ratio: 0.1 is about 10%. */
  readonly error: number;
  /** Set only if other axes fit clearly better. Proportions cannot tell an axis from its opposite. */
  readonly better?: { readonly axes: MeshAxes; readonly error: number };
}

/** One of each way to assign the axes, with the signs that modelling programs commonly use. */
const CANDIDATES: readonly MeshAxes[] = [
  { up: 'y', front: 'z' },
  { up: 'y', front: 'x' },
  { up: 'z', front: '-y' },
  { up: 'z', front: 'x' },
  { up: 'x', front: 'z' },
  { up: 'x', front: 'y' },
];

/** Other axes are clearly better if they take away both this share of the error and this much of it. */
const CLEAR_SHARE = 0.5;
const CLEAR_GAIN = 0.15;

/**
 * Checks a mesh, as its file has it and read with `axes`, against the proportions of labelled boxes. It finds a mesh
 * that lies on its side or stands crosswise, but not one that is back to front.
 *
 * @example
 * const { better } = compareAxes(mesh, [{ azimuthDegrees: 0, aspect: 1.2 }, { azimuthDegrees: 90, aspect: 3 }]);
 * const upright = orientMesh(mesh, better?.axes);
 */
export function compareAxes(mesh: Mesh, proportions: readonly Proportion[], axes = GLTF_AXES): AxesComparison {
  const groups = groupProportions(proportions);
  const hull = roughHull(orientMesh(mesh));
  const tryAxes = (axes: MeshAxes) => ({ axes, error: proportionError(turnPoints(hull, axes), groups) });
  const { error } = tryAxes(axes);
  const better = CANDIDATES.map(tryAxes).reduce((best, next) => (next.error < best.error ? next : best));
  return error - better.error > Math.max(CLEAR_GAIN, CLEAR_SHARE * error) ? { error, better } : { error };
}
