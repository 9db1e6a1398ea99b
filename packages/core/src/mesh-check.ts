import { countVectors } from './checks.ts';
import { InputError } from './errors.ts';
import type { Mesh } from './mesh.ts';

export function checkMesh({ positions, triangles }: Mesh): void {
  if (positions?.[Symbol.toStringTag] !== 'Float32Array' || triangles?.[Symbol.toStringTag] !== 'Uint32Array') {
    throw new InputError('a mesh needs positions in a Float32Array and triangles in a Uint32Array');
  }
  const vertexCount = countVectors('the list of vertices', positions, 3);
  if (countVectors('the list of triangles', triangles, 3) === 0) throw new InputError('the mesh has no triangles');
  const stray = triangles.find((vertex) => vertex >= vertexCount);
  if (stray !== undefined) throw new InputError(`a triangle uses vertex ${stray}, and the mesh has ${vertexCount}`);
}
