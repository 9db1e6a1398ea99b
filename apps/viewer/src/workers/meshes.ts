import { InputError, type Mesh, type MeshAxes, type PartGeometry } from '@viewsphere/core';
import { compareAxes, orientMesh } from '@viewsphere/geometry';
import { proportionsOfShape } from '@viewsphere/geometry/internal';
import { parseMesh } from '@viewsphere/io/portable';
import type { OpenedFile } from '../media/files.ts';

/** `others` are the files that came with it, where a .gltf finds its buffers. */
export async function readMesh({ file }: OpenedFile, others: readonly OpenedFile[]): Promise<Mesh> {
  const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());
  return parseMesh(await bytesOf(file), file.name, {
    readSibling(path) {
      const sibling = others.find((other) => other.file.name === path.split('/').at(-1));
      if (!sibling) throw new InputError(`it needs ${path}: open both files together`);
      return bytesOf(sibling.file);
    },
  });
}

/** The mesh as `train` would see it, and other axes if they clearly suit a model's shape better. */
export function turnMesh(mesh: Mesh, axes: MeshAxes, geometry?: PartGeometry): { mesh: Mesh; better?: MeshAxes } {
  return {
    mesh: orientMesh(mesh, axes),
    better: geometry && compareAxes(mesh, proportionsOfShape(geometry.hull), axes).better?.axes,
  };
}
