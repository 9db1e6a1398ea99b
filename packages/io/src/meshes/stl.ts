import { InputError, type Mesh } from '@viewsphere/core';
import { checkMeshSize, MeshBuilder } from './mesh-builder.ts';
import { forEachLine, parseWord } from './mesh-lines.ts';

const HEADER_BYTES = 84;
const FACET_BYTES = 50;
const NORMAL_BYTES = 12;

function readText(bytes: Uint8Array, mesh: MeshBuilder): void {
  let corners: number[] = [];
  let isOpen = false;
  forEachLine(bytes, (words) => {
    const keyword = words[0].toLowerCase();
    isOpen = keyword === 'facet' || (isOpen && keyword !== 'endsolid');
    if (keyword === 'vertex') {
      corners.push(mesh.vertexCount);
      mesh.addVertex(parseWord(words[1]), parseWord(words[2]), parseWord(words[3]));
    } else if (keyword === 'endloop') {
      mesh.addFace(corners);
      corners = [];
    }
  });
  if (isOpen) throw new InputError('the mesh is cut short: it does not end with "endsolid"');
}

function readBinary(view: DataView, mesh: MeshBuilder): void {
  const count = view.byteLength >= HEADER_BYTES ? view.getUint32(HEADER_BYTES - 4, true) : 1;
  checkMeshSize(count);
  if (HEADER_BYTES + count * FACET_BYTES > view.byteLength) throw new InputError('the mesh is cut short');
  for (let facet = 0; facet < count; facet++) {
    for (let corner = 0; corner < 3; corner++) {
      const at = HEADER_BYTES + facet * FACET_BYTES + NORMAL_BYTES + 12 * corner;
      mesh.addVertex(view.getFloat32(at, true), view.getFloat32(at + 4, true), view.getFloat32(at + 8, true));
    }
    mesh.addFace([3 * facet, 3 * facet + 1, 3 * facet + 2]);
  }
}

export function parseStl(bytes: Uint8Array): Mesh {
  const mesh = new MeshBuilder();
  // Binary files may start with "solid" too, but their count of facets and their numbers hold zero bytes.
  const start = bytes.subarray(0, 512);
  if (!start.includes(0) && /^\s*solid/i.test(new TextDecoder().decode(start))) readText(bytes, mesh);
  else readBinary(new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength), mesh);
  return mesh.finish();
}
