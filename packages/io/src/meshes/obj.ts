// Parsed here, as three.js's OBJLoader fans concave faces, reads decimal commas as whole numbers, and needs the file as
// one string, which holds a quarter of our limit. See three-loaders.test.ts.

import type { Mesh } from '@viewsphere/core';
import { checkMeshSize, indexIn, MeshBuilder, withRoom } from './mesh-builder.ts';
import { forEachLine, parseMeasure, parseWord } from './mesh-lines.ts';
import type { ParseMeshOptions } from './options.ts';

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

/** An index counts from 1, or back from the latest of `count` if it is negative. */
function toIndex(word: string | undefined, count: number): number {
  const index = Number.parseInt(word ?? '', 10);
  return index < 0 ? count + index : index - 1;
}

/** Wavefront OBJ. A corner is `vertex/texture/normal`, and a vertex may be followed by its colour. */
export async function parseObj(bytes: Uint8Array, options: ParseMeshOptions): Promise<Mesh> {
  checkMeshSize(countTriangles(bytes));
  const builder = new MeshBuilder();
  const libraries = new Set<string>();
  const materials = new Map<string, number>();
  let material = '';
  let [pairs, pairCount] = [new Float32Array(0), 0];
  let colourScale = 255;

  function addVertex(words: string[]): void {
    builder.addVertex(parseWord(words[1]), parseWord(words[2]), parseWord(words[3]));
    if (!options.appearance || words.length < 7) return;
    const [red, green, blue] = words.slice(4, 7).map(parseWord);
    // Most write shares of 1, and some scanners bytes.
    if (Math.max(red, green, blue) > 2) colourScale = 1;
    builder.colourVertex(red * colourScale, green * colourScale, blue * colourScale);
  }

  function addFace(corners: string[]): void {
    const coordinates: number[] = [];
    if (options.appearance) builder.material = indexIn(materials, material);
    for (const corner of pairCount > 0 ? corners : []) {
      const pair = toIndex(corner.split('/')[1], pairCount);
      coordinates.push(pairs[2 * pair], pairs[2 * pair + 1]);
    }
    builder.addFace(
      corners.map((corner) => toIndex(corner, builder.vertexCount)),
      coordinates,
    );
  }

  function readAppearance([keyword, ...words]: string[]): void {
    if (keyword === 'mtllib') libraries.add(words.join(' '));
    else if (keyword === 'usemtl') material = words.join(' ');
    else if (keyword === 'vt') {
      pairs = withRoom(pairs, 2 * pairCount + 2);
      pairs.set([parseMeasure(words[0]), parseMeasure(words[1] ?? '0')], 2 * pairCount++);
    }
  }

  forEachLine(bytes, (words) => {
    if (words[0] === 'v') addVertex(words);
    else if (words[0] === 'f') addFace(words.slice(1));
    else if (options.appearance) readAppearance(words);
  });
  const mesh = builder.finish();
  if (libraries.size === 0 && materials.size <= 1 && pairCount === 0) return mesh;
  return (await import('./mtl.ts')).addMaterials(mesh, [...materials.keys()], [...libraries], options);
}
