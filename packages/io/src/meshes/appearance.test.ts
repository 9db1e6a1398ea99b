import { join } from 'node:path';
import { folderWith } from '@viewsphere/config/scratch';
import { encodeImage } from '../images/write-image.ts';
import { readMesh } from './read-mesh.ts';

// Red and green above, blue and white below.
const QUARTERS = { data: Uint8Array.of(255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 255), width: 2, height: 2 };
const png = Buffer.from(await encodeImage(QUARTERS, 'png'));
const SQUARE = ['0 0 0', '1 0 0', '1 1 0', '0 1 0'];
const floats = (text) => Buffer.from(Float32Array.from(text.split(' ')).buffer);

async function read(files) {
  const warnings = [];
  const path = join(folderWith(files), Object.keys(files)[0]);
  return { ...(await readMesh(path, { appearance: true, onWarning: (text) => warnings.push(text) })), warnings };
}

/** The texture's colour at each corner of the square, by the corner's position. */
function coloursSeen({ positions, triangles, textureCoordinates: uv, materials, triangleMaterials }) {
  const seen = {};
  triangles.forEach((vertex, i) => {
    const { data } = materials[triangleMaterials?.[Math.floor(i / 3)] ?? 0].texture;
    const at = 4 * (2 * Math.floor(2 * uv[2 * i + 1]) + Math.floor(2 * uv[2 * i]));
    const place = positions.slice(3 * vertex, 3 * vertex + 2).join();
    seen[place] = [...new Set([...(seen[place] ?? []), data.slice(at, at + 3).join()])];
  });
  return seen;
}

const ply = (header, rows) =>
  `ply\nformat ascii 1.0\n${header[0]}element vertex 4\nproperty float x\nproperty float y\nproperty float z\n${header[1]}element face 1\nproperty list uchar int vertex_indices\n${header[2]}end_header\n${rows.join('\n')}`;
const UP = ['.1 .1', '.9 .1', '.9 .9', '.1 .9'];
const obj = `mtllib my box.mtl\n${SQUARE.map((v, i) => `v ${v}\nvt ${UP[i]}\n`).join('')}usemtl lid\nf 1/1 2/2/1 -2/-2 4/4`;

function gltf(
  image,
  material = { pbrMetallicRoughness: { baseColorTexture: { index: 0 } } },
  uv = '.1 .9 .9 .9 .9 .1 .1 .1',
) {
  const buffer = floats(`${SQUARE.join(' ')} ${uv} 0.216 0 1 0 0 0 0 0 0 1 1 1`);
  const accessor = (byteOffset, type) => ({ bufferView: 0, byteOffset, componentType: 5126, count: 4, type });
  return JSON.stringify({
    asset: { version: '2.0' },
    extensionsUsed: ['KHR_texture_transform', 'KHR_materials_clearcoat'],
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ mode: 6, attributes: { POSITION: 0, TEXCOORD_0: 1, COLOR_0: 2 }, material: 0 }] }],
    materials: [{ ...material, normalTexture: { index: 1 } }],
    textures: [{ source: 0 }, { source: 1 }],
    images: [{ uri: image }, { uri: 'missing-normals.png' }],
    accessors: [accessor(0, 'VEC3'), accessor(48, 'VEC2'), accessor(80, 'VEC3')],
    bufferViews: [{ buffer: 0, byteLength: buffer.length }],
    buffers: [{ byteLength: buffer.length, uri: `data:;base64,${buffer.toString('base64')}` }],
  });
}
const shifted = { index: 0, extensions: { KHR_texture_transform: { offset: [0.1, 0.1], scale: [0.8, 0.8] } } };

test.each([
  [
    'OBJ',
    { 'a.obj': obj, 'my box.mtl': 'newmtl\tlid\r\nKd 0 0 0\r\nmap_Kd -clamp on C:\\art\\a b.png', 'a b.png': png },
  ],
  [
    'PLY by vertex',
    {
      'a.ply': ply(
        ['comment TextureFile é.png\n', 'property float s\nproperty float t\n', ''],
        [...SQUARE.map((v, i) => `${v} ${UP[i]}`), '4 0 1 2 3'],
      ),
      'é.png': png,
    },
  ],
  [
    'PLY by face',
    {
      'a.ply': ply(
        ['comment TextureFile a.png\n', '', 'property list uchar float texcoord\n'],
        [...SQUARE, `4 0 1 2 3 8 ${UP.join(' ')}`],
      ),
      'a.png': png,
    },
  ],
  ['glTF with a file', { 'a.gltf': gltf('maps/a%20b.png'), 'maps/a b.png': png }],
  [
    'glTF with an embedded image and a transform',
    {
      'a.gltf': gltf(
        `data:image/png;base64,${png.toString('base64')}`,
        { pbrMetallicRoughness: { baseColorTexture: shifted } },
        '0 1 1 1 1 0 0 0',
      ),
    },
  ],
])('the texture of %s stands upright on its square', async (_, files) => {
  const mesh = await read(files);
  expect(coloursSeen(mesh)).toEqual({
    '0,1': ['255,0,0'],
    '1,1': ['0,255,0'],
    '0,0': ['0,0,255'],
    '1,0': ['255,255,255'],
  });
  expect(mesh.materials[0].colour ?? [255, 255, 255]).toEqual([255, 255, 255]);
  expect(mesh.warnings).toEqual([]);
});

test.each([
  ['a.obj', `${SQUARE.map((v) => `v ${v} 0.502 0 1\n`).join('')}f 1 2 3 4`],
  [
    'a.ply',
    ply(
      ['', 'property uchar red\nproperty uchar green\nproperty uchar blue\n', ''],
      [...SQUARE.map((v) => `${v} 128 0 255`), '4 0 1 2 3'],
    ),
  ],
  ['a.gltf', gltf('a.png', {})],
])('the vertex colours of %s come as sRGB bytes', async (name, text) => {
  const { colours } = await read({ [name]: text });
  expect(colours).toHaveLength(12);
  expect([...colours.slice(0, 3)]).toEqual([128, 0, 255]);
});

test('each triangle keeps its material, and a missing texture is reported', async () => {
  const mesh = await read({
    'a.obj': `${obj}\nusemtl side\nf 1 2 3\nusemtl lid\nf 1 3 4`,
    'my box.mtl': 'newmtl side\nKd 0 0.2 1\nnewmtl lid\nKd 1 0 0\nmap_Kd gone.png',
  });
  expect(Array.from(mesh.triangleMaterials, (i) => mesh.materials[i].colour[2])).toEqual([0, 0, 255, 0]);
  expect(mesh.warnings).toEqual([expect.stringMatching(/"gone.png" is left out: .*no such file/)]);
});
