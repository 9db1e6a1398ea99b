// Turns a .gltf or .glb file into geometry alone, with its buffers, checked before glTF-Transform allocates anything.

import type { GLTF, JSONDocument } from '@gltf-transform/core';
import { InputError } from '@viewsphere/core';
import { quote } from '@viewsphere/core/internal';
import { decodeText, parseJson } from '../text.ts';
import { checkMeshSize } from './mesh-builder.ts';
import type { ParseMeshOptions } from './parse-mesh.ts';

const GLB_MAGIC = 0x46546c67;
const GLB_JSON_AT = 20;
const CHUNK_HEADER_BYTES = 8;
/** glTF-Transform's name for a GLB's own buffer. */
const GLB_BUFFER = '@glb.bin';
const GEOMETRY_EXTENSIONS = [
  'KHR_draco_mesh_compression',
  'KHR_mesh_quantization',
  'EXT_mesh_gpu_instancing',
  'EXT_meshopt_compression',
];
const LOOKS_ONLY = /material|texture|light|anim/;

function splitFile(bytes: Uint8Array): JSONDocument {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const toJson = (text: Uint8Array): GLTF.IGLTF => parseJson(decodeText(text)) as GLTF.IGLTF;
  if (bytes.length < GLB_JSON_AT || view.getUint32(0, true) !== GLB_MAGIC)
    return { json: toJson(bytes), resources: {} };
  if (view.getUint32(4, true) !== 2) throw new InputError('glTF 1 cannot be read: export it again as glTF 2');
  if (view.getUint32(8, true) > bytes.length) throw new InputError('the mesh is cut short');
  const jsonEnd = GLB_JSON_AT + view.getUint32(12, true);
  const binary = new Uint8Array(bytes.subarray(jsonEnd + CHUNK_HEADER_BYTES));
  return { json: toJson(bytes.subarray(GLB_JSON_AT, jsonEnd)), resources: { [GLB_BUFFER]: binary } };
}

function keepGeometryOnly(json: GLTF.IGLTF): void {
  const unknown = json.extensionsRequired?.find(
    (name) => !GEOMETRY_EXTENSIONS.includes(name) && !LOOKS_ONLY.test(name),
  );
  if (unknown) throw new InputError(`the extension ${quote(unknown)} cannot be read: export the mesh without it`);
  for (const list of ['extensionsUsed', 'extensionsRequired'] as const) {
    json[list] = json[list]?.filter((name) => GEOMETRY_EXTENSIONS.includes(name));
  }
  for (const key of ['images', 'textures', 'samplers', 'materials', 'animations'] as const) delete json[key];
  for (const primitive of json.meshes?.flatMap(({ primitives }) => primitives) ?? []) delete primitive.material;
}

function checkClaimedSizes({ accessors = [], bufferViews = [] }: GLTF.IGLTF): void {
  for (const { count } of accessors) checkMeshSize(0, count);
  // A compressed or sparse file can claim far more than it holds. A vertex has a few attributes, and no more.
  checkMeshSize(0, accessors.reduce((total, { count }) => total + count, 0) / 4);
  for (const { extensions } of bufferViews) {
    checkMeshSize(0, (extensions?.EXT_meshopt_compression as { count?: number })?.count);
  }
}

export async function openGltf(bytes: Uint8Array, readSibling: ParseMeshOptions['readSibling']): Promise<JSONDocument> {
  const { json, resources } = splitFile(bytes);
  if (!String(json?.asset?.version).startsWith('2.')) throw new InputError('this is not a glTF 2 file');
  keepGeometryOnly(json);
  checkClaimedSizes(json);
  for (const { uri } of json.buffers ?? []) {
    if (!uri || uri.startsWith('data:')) continue;
    if (/^([a-z][a-z\d+.-]*:|[/\\])/i.test(uri)) {
      throw new InputError(`its buffer ${quote(uri)} is a URL or an absolute path, and only files beside it are read`);
    }
    if (!readSibling) throw new InputError(`it needs the file ${quote(uri)} as well: export it as one .glb`);
    resources[uri] = new Uint8Array(await readSibling(uri.replace(/(%[\da-f]{2})+/gi, decodeURIComponent)));
  }
  return { json, resources };
}
