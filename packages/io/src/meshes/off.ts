import { InputError, type Mesh } from '@viewsphere/core';
import { checkMeshSize, MeshBuilder } from './mesh-builder.ts';
import { forEachLine, parseWord } from './mesh-lines.ts';

/** Geomview OFF. ModelNet's files have the counts glued to the keyword, as in `OFF8 6 12`. */
export function parseOff(bytes: Uint8Array): Mesh {
  const mesh = new MeshBuilder();
  let vertices: number | undefined;
  let facesLeft = 0;
  forEachLine(bytes, (words) => {
    if (vertices === undefined) {
      const counts = [words[0].replace(/^(ST)?C?N?OFF/i, ''), ...words.slice(1)].filter(Boolean);
      if (counts.length === 0) return;
      [vertices, facesLeft] = [parseWord(counts[0]), parseWord(counts[1])];
      checkMeshSize(facesLeft, vertices);
    } else if (mesh.vertexCount < vertices) {
      mesh.addVertex(parseWord(words[0]), parseWord(words[1]), parseWord(words[2]));
    } else if (facesLeft-- > 0) {
      const corners = parseWord(words[0]);
      if (words.length <= corners) throw new InputError('the face has fewer corners than it states');
      mesh.addFace(words.slice(1, corners + 1).map(parseWord));
    }
  });
  if (facesLeft > 0) throw new InputError('the mesh is cut short');
  return mesh.finish();
}
