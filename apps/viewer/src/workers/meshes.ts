import { InputError, type Mesh, type MeshAxes, type PartGeometry } from '@viewsphere/core';
import { compareAxes, orientMesh } from '@viewsphere/geometry';
import { proportionsOfShape } from '@viewsphere/geometry/internal';
import { type ParseMeshOptions, parseMesh } from '@viewsphere/io/portable';
import type { OpenedFile } from '../media/files.ts';

/** `others` are the files that came with it, where a .gltf finds its buffers. */
export async function readMesh(
  { file }: OpenedFile,
  others: readonly OpenedFile[],
  options?: ParseMeshOptions,
): Promise<Mesh> {
  const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());
  return parseMesh(await bytesOf(file), file.name, {
    ...options,
    readSibling(path) {
      const sibling = others.find((other) => other.file.name === path.split('/').at(-1));
      if (!sibling) throw new InputError(`it needs ${path}: open both files together`);
      return bytesOf(sibling.file);
    },
  });
}

/**
 * Meshes of a model's own class come within 0.09 of its proportions. One of another class, such as a bicycle on its
 * side against a car, stays beyond 0.26 however it is turned.
 */
const SAME_CLASS_ERROR = 0.15;

/** The mesh as `train` would see it, and other axes if they clearly make it an object of the model's class. */
export function turnMesh(mesh: Mesh, axes: MeshAxes, geometry?: PartGeometry): { mesh: Mesh; better?: MeshAxes } {
  const better = geometry && compareAxes(mesh, proportionsOfShape(geometry.hull), axes).better;
  return { mesh: orientMesh(mesh, axes), better: better && better.error <= SAME_CLASS_ERROR ? better.axes : undefined };
}
