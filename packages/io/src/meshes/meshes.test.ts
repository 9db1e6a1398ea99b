import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { realData } from '@viewsphere/config/prerequisites';
import { LimitError, ViewsphereError } from '@viewsphere/core';
import fc from 'fast-check';
import { parseMesh } from './parse-mesh.ts';
import { readMesh } from './read-mesh.ts';

const parse = (name, content, options) => parseMesh(Buffer.from(content), name, options);

/** Signed, so that a face turned over counts against the rest. Every test shape lies in a plane of constant z. */
function areaOf({ positions: p, triangles }) {
  let area = 0;
  for (let i = 0; i < triangles.length; i += 3) {
    const [a, b, c] = Array.from(triangles.subarray(i, i + 3), (vertex) => 3 * vertex);
    const signed = ((p[b] - p[a]) * (p[c + 1] - p[a + 1]) - (p[c] - p[a]) * (p[b + 1] - p[a + 1])) / 2;
    expect(signed).toBeGreaterThanOrEqual(0);
    area += signed;
  }
  return area;
}

// An L of area 3, which a fan from its first corner would cover wrongly.
const L = ['2 1 0', '1 1 0', '1 2 0', '0 2 0', '0 0 0', '2 0 0'];
const plyHeader = (format) =>
  `ply\nformat ${format} 1.0\nelement vertex 6\nproperty float x\nproperty float y\nproperty float z\nelement face 1\nproperty list uchar uchar vertex_indices\nend_header\n`;
const floats = (text) => Buffer.from(Float32Array.from(text.split(' ')).buffer);
const TRIANGLE = '0 0 0 2 0 0 0 3 0';
const gltf = (changes = {}) =>
  JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [
      { children: [1], scale: [0.5, 1, 1] },
      { mesh: 0, scale: [2, 1, 1] },
    ],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [{ emissiveTexture: { index: 0 } }],
    textures: [{ source: 0 }],
    images: [{ uri: 'missing.png' }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3' }],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ byteLength: 36, uri: `data:application/octet-stream;base64,${floats(TRIANGLE).toString('base64')}` }],
    ...changes,
  });
const SAMPLES = [
  ['a.obj', `\uFEFFmtllib missing.mtl\r\n${L.map((v) => `v ${v}`).join('\r\n')}\r\nf 1/1 2//1 3 \\\r\n-3 -2 -1 # L`],
  ['a.off', `OFF6 1 0\n${L.join('\n')}\n6 0 1 2 3 4 5 255 0 0`],
  ['a.ply', `${plyHeader('ascii')}${L.join('\n')}\n6 0 1 2 3 4 5`],
  [
    'b.ply',
    Buffer.concat([
      Buffer.from(plyHeader('binary_big_endian')),
      floats(L.join(' ')).swap32(),
      Uint8Array.of(6, 0, 1, 2, 3, 4, 5),
    ]),
  ],
  [
    'a.stl',
    'solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 2,0 0 0\nvertex 0 3e0 0\nendloop\nendfacet\nendsolid a',
  ],
  [
    'b.STL',
    Buffer.concat([
      Buffer.from('solid'.padEnd(80)),
      Uint8Array.of(1, 0, 0, 0),
      floats(`0 0 1 ${TRIANGLE}`),
      Buffer.alloc(2),
    ]),
  ],
  ['a.gltf', gltf()],
];

test.each(SAMPLES)('%s has the area of its shape', async (name, content) => {
  expect(areaOf(await parse(name, content))).toBe(3);
});

test.each(SAMPLES)('a mutated %s gives a sound mesh or a typed error', (name, content) => {
  const original = Buffer.from(content);
  const edits = fc.array(fc.tuple(fc.nat(original.length - 1), fc.constantFrom(0, 10, 45, 48, 49, 57, 255)), {
    maxLength: 3,
  });
  return fc.assert(
    fc.asyncProperty(
      edits,
      fc.option(fc.nat(original.length), { nil: undefined, freq: 2 }),
      async (changes, length) => {
        const bytes = Buffer.from(original);
        for (const [at, byte] of changes) bytes[at] = byte;
        const mesh = await parse(name, bytes.subarray(0, length), { appearance: changes.length > 1 }).catch(
          (error) => error,
        );
        if (mesh.triangles)
          expect(mesh.triangles.every((vertex) => Number.isFinite(mesh.positions[3 * vertex]))).toBe(true);
        else expect(mesh).toBeInstanceOf(ViewsphereError);
      },
    ),
    { numRuns: 200 },
  );
});

test('what cannot or must not be read is refused with the cause', async () => {
  await expect(parse('car.FBX', '')).rejects.toThrow(/car\.FBX: FBX cannot be read: convert/);
  await expect(parse('a.obj', 'v 0 0 0\nv 1 x 0')).rejects.toThrow('a.obj: line 2: "x" is not a number');
  await expect(parse('a.gltf', gltf({ buffers: [{ uri: 'https://example.invalid/a.bin' }] }))).rejects.toThrow(/URL/);
  await expect(parse('a.off', 'OFF\n3 900000000 0')).rejects.toThrow(LimitError);
  await expect(
    parse('a.gltf', gltf({ accessors: [{ componentType: 5126, count: 9e8, type: 'VEC3' }] })),
  ).rejects.toThrow(LimitError);
});

const cornersOf = ({ positions, triangles }) =>
  Array.from(triangles).flatMap((at) => [...positions.slice(3 * at, 3 * at + 3)]);

test('a glTF at rest has its morph weights and its skin applied', async () => {
  const values = [
    TRIANGLE,
    '0 0 0 4 0 0 0 0 0',
    '1 0 0 0 0.5 0.5 0 0 0 1 0 0',
    '1 0 0 0 0 1 0 0 0 0 1 0 -1 0 0 1',
    '1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1',
  ];
  const buffer = Buffer.concat([floats(values.join(' ')), Uint8Array.of(0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0)]);
  const accessor = (byteOffset, type, count = 3, componentType = 5126) => ({
    bufferView: 0,
    byteOffset,
    componentType,
    count,
    type,
  });
  const rigged = (nodes) =>
    gltf({
      scenes: [{ nodes: nodes.map((_, i) => i) }],
      nodes,
      skins: [{ joints: [1, 2], inverseBindMatrices: 3 }],
      meshes: [
        {
          weights: [0.5],
          primitives: [{ attributes: { POSITION: 0, WEIGHTS_0: 2, JOINTS_0: 4 }, targets: [{ POSITION: 1 }] }],
        },
      ],
      accessors: [
        accessor(0, 'VEC3'),
        accessor(36, 'VEC3'),
        accessor(72, 'VEC4'),
        accessor(120, 'MAT4', 2),
        accessor(248, 'VEC4', 3, 5121),
      ],
      bufferViews: [{ buffer: 0, byteLength: buffer.length }],
      buffers: [{ byteLength: buffer.length, uri: `data:;base64,${buffer.toString('base64')}` }],
    });
  const bones = [{ translation: [6, 0, 0] }, { translation: [0, 0, 2] }];
  expect(cornersOf(await parse('a.gltf', rigged([{ mesh: 0 }, ...bones])))).toEqual([0, 0, 0, 4, 0, 0, 0, 3, 0]);
  const skinned = rigged([{ mesh: 0, skin: 0, weights: [1], scale: [9, 9, 9] }, ...bones]);
  expect(cornersOf(await parse('a.gltf', skinned))).toEqual([5, 0, 0, 8.5, 0, 1, 0, 3, 2]);
});

if (realData) {
  test.each([
    ['skin.gltf', [5, 0, 0, 6, 0, 0, 5, 2, 0]],
    ['morph.gltf', [0, 0, 0, 4, 0, 0, 0, 2, 0]],
    ['khr-meshopt.glb', [0, 0, 0, 4, 0, 0, 0, 2, 0]],
  ])('%s has its corners where a viewer shows them', async (name, corners) => {
    const sorted = (list) => list.map((value) => Math.round(100 * value) / 100 + 0).sort();
    expect(sorted(cornersOf(await readMesh(join(realData, 'faults', name))))).toEqual(sorted(corners));
  });

  const folder = join(realData, 'formats/mesh');
  test.each(Object.entries(JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'))))(
    '%s reads as other readers have it',
    async (name, expected) => {
      const { positions, triangles, ...rest } = await readMesh(join(folder, name));
      expect(rest).toEqual({});
      expect(cornersOf(await readMesh(join(folder, name), { appearance: true }))).toEqual(
        cornersOf({ positions, triangles }),
      );
      expect(triangles.length / 3).toBe(expected.triangles);
      for (const axis of [0, 1, 2]) {
        const values = Float32Array.from(triangles, (vertex) => positions[3 * vertex + axis]).sort();
        expect(values[0]).toBeCloseTo(expected.min[axis], 3);
        expect(values.at(-1)).toBeCloseTo(expected.max[axis], 3);
      }
    },
  );
}
