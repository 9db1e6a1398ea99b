import type { Mesh } from '@viewsphere/core';
import { MeshBuilder } from './mesh-builder.ts';
import { forEachLine, toNumber } from './mesh-lines.ts';

/** Wavefront OBJ. A corner is `vertex/texture/normal`, counted from 1, or back from the latest vertex if negative. */
export function parseObj(bytes: Uint8Array): Mesh {
  const mesh = new MeshBuilder();
  const toCorner = (word: string): number => {
    const index = Number.parseInt(word, 10);
    return index < 0 ? mesh.vertexCount + index : index - 1;
  };
  forEachLine(bytes, (words) => {
    if (words[0] === 'v') mesh.addVertex(toNumber(words[1]), toNumber(words[2]), toNumber(words[3]));
    else if (words[0] === 'f') mesh.addFace(words.slice(1).map(toCorner));
  });
  return mesh.finish();
}
