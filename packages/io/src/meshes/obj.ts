import type { Mesh } from '@viewsphere/core';
import { checkMeshSize, MeshBuilder } from './mesh-builder.ts';
import { forEachLine, parseWord } from './mesh-lines.ts';

const [LINE_FEED, SPACE, HASH, LETTER_F] = [10, 32, 35, 102];

/** The format has no header, so the corners of its faces are counted: that is far quicker than parsing them. */
function countTriangles(bytes: Uint8Array): number {
  let triangles = 0;
  for (let at = bytes.indexOf(LETTER_F, 1); at >= 0; at = bytes.indexOf(LETTER_F, at + 1)) {
    if (bytes[at - 1] !== LINE_FEED || bytes[at + 1] > SPACE) continue;
    let corners = 0;
    for (at++; at < bytes.length && bytes[at] !== LINE_FEED && bytes[at] !== HASH; at++) {
      if (bytes[at] > SPACE && bytes[at - 1] <= SPACE) corners++;
    }
    triangles += Math.max(0, corners - 2);
  }
  return triangles;
}

/** Wavefront OBJ. A corner is `vertex/texture/normal`, counted from 1, or back from the latest vertex if negative. */
export function parseObj(bytes: Uint8Array): Mesh {
  checkMeshSize(countTriangles(bytes));
  const mesh = new MeshBuilder();
  const toCorner = (word: string): number => {
    const index = Number.parseInt(word, 10);
    return index < 0 ? mesh.vertexCount + index : index - 1;
  };
  forEachLine(bytes, (words) => {
    if (words[0] === 'v') mesh.addVertex(parseWord(words[1]), parseWord(words[2]), parseWord(words[3]));
    else if (words[0] === 'f') mesh.addFace(words.slice(1).map(toCorner));
  });
  return mesh.finish();
}
