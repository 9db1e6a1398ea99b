// Text STL is parsed here, as three.js's STLLoader drops vertices with decimal commas or in capitals, and needs the file as
// one string, which holds a quarter of our limit. See three-loaders.test.ts.

import { InputError, type Mesh } from '@viewsphere/core';
import { checkMeshSize, MeshBuilder } from './mesh-builder.ts';
import { forEachLine, parseWord } from './mesh-lines.ts';
import type { ParseMeshOptions } from './options.ts';

const HEADER_BYTES = 84;
const FACET_BYTES = 50;

function parseTextStl(bytes: Uint8Array): Mesh {
  const mesh = new MeshBuilder();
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
  return mesh.finish();
}

export async function parseStl(bytes: Uint8Array, { appearance }: ParseMeshOptions): Promise<Mesh> {
  // Binary files may start with "solid" too, but their count of facets and their numbers hold zero bytes.
  const start = bytes.subarray(0, 512);
  if (!start.includes(0) && /^\s*solid/i.test(new TextDecoder().decode(start))) return parseTextStl(bytes);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const count = bytes.length >= HEADER_BYTES ? view.getUint32(HEADER_BYTES - 4, true) : 1;
  checkMeshSize(count);
  const length = HEADER_BYTES + count * FACET_BYTES;
  if (length > bytes.length) throw new InputError('the mesh is cut short');
  return (await import('./stl-binary.ts')).parseBinaryStl(bytes.subarray(0, length), appearance);
}
