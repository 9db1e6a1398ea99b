// Why some formats have a parser of our own. When one of these fails, three.js has caught up and may take that format over.

import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { PLYLoader } from 'three/addons/loaders/PLYLoader.js';
import { STLLoader } from 'three/addons/loaders/STLLoader.js';
import { parseMesh } from './parse-mesh.ts';

const L = ['2 1 0', '1 1 0', '1 2 0', '0 2 0', '0 0 0', '2 0 0'];
const ply = (faces, body) =>
  `ply\nformat ascii 1.0\nelement vertex 6\nproperty float x\nproperty float y\nproperty float z\nelement face ${faces}\nproperty list uchar int vertex_indices\nend_header\n${L.join('\n')}\n${body}`;
const THEIRS = {
  obj: (text) => new OBJLoader().parse(text).children[0].geometry,
  ply: (text) => new PLYLoader().parse(text),
  stl: (text) => new STLLoader().parse(text.padEnd(100)),
};

function areaOf(p, triangles) {
  let area = 0;
  for (let i = 0; i < triangles.length; i += 3) {
    const [a, b, c] = [0, 1, 2].map((k) => 3 * triangles[i + k]);
    area += Math.abs((p[b] - p[a]) * (p[c + 1] - p[a + 1]) - (p[c] - p[a]) * (p[b + 1] - p[a + 1])) / 2;
  }
  return area;
}

test.each([
  ['obj', 'a concave face', `${L.map((v) => `v ${v}\n`).join('')}f 1 2 3 4 5 6`],
  ['obj', 'decimal commas', 'v 0 0 0\nv 1,5 0 0\nv 0 4 0\nf 1 2 3'],
  ['ply', 'a face of six corners', ply(1, '6 0 1 2 3 4 5')],
  [
    'stl',
    'capitals',
    'solid\nFACET NORMAL 0 0 1\nOUTER LOOP\nVERTEX 0 0 0\nVERTEX 2 0 0\nVERTEX 0 3 0\nENDLOOP\nENDFACET\nendsolid',
  ],
])('three.js misreads %s with %s', async (format, _, text) => {
  const ours = await parseMesh(Buffer.from(text), `a.${format}`);
  expect(areaOf(ours.positions, ours.triangles)).toBe(3);
  const { index, attributes } = THEIRS[format](text);
  const triangles = index?.array ?? Array.from({ length: attributes.position.count }, (_, i) => i);
  expect(areaOf(attributes.position.array, triangles)).not.toBe(3);
});

test('three.js takes a PLY that is cut short for whole', async () => {
  const text = ply(2, '3 0 1 5\n3 1');
  await expect(parseMesh(Buffer.from(text), 'a.ply')).rejects.toThrow('cut short');
  expect(THEIRS.ply(text).index.count).toBe(3);
});
