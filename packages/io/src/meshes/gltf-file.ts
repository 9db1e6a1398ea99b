// Turns a .gltf or .glb file into what is needed of it, with its buffers, checked before glTF-Transform allocates anything.

import type { GLTF, JSONDocument } from '@gltf-transform/core';
import { InputError } from '@viewsphere/core';
import { quote } from '@viewsphere/core/internal';
import { decodeText, parseJson } from '../text.ts';
import { decodePath } from './gltf-appearance.ts';
import { checkMeshSize } from './mesh-builder.ts';
import type { ParseMeshOptions } from './options.ts';
import { isAbsolute } from './textures.ts';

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
const APPEARANCE_EXTENSIONS = [
  'KHR_texture_transform',
  'KHR_texture_basisu',
  'EXT_texture_webp',
  'EXT_texture_avif',
  'KHR_materials_pbrSpecularGlossiness',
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

/** Khronos adopted the extension with the same fields and a newer codec, which the one decoder also reads. */
function renameMeshopt(json: GLTF.IGLTF): void {
  const [adopted, known] = ['KHR_meshopt_compression', 'EXT_meshopt_compression'];
  for (const list of ['extensionsUsed', 'extensionsRequired'] as const) {
    json[list] = json[list]?.map((name) => (name === adopted ? known : name));
  }
  for (const { extensions } of [...(json.buffers ?? []), ...(json.bufferViews ?? [])]) {
    if (extensions?.[adopted]) extensions[known] = extensions[adopted];
  }
}

function dropUnused(json: GLTF.IGLTF, appearance?: boolean): void {
  const kept = [...GEOMETRY_EXTENSIONS, ...(appearance ? APPEARANCE_EXTENSIONS : [])];
  const unknown = json.extensionsRequired?.find(
    (name) => !GEOMETRY_EXTENSIONS.includes(name) && !LOOKS_ONLY.test(name),
  );
  if (unknown) throw new InputError(`the extension ${quote(unknown)} cannot be read: export the mesh without it`);
  for (const list of ['extensionsUsed', 'extensionsRequired'] as const) {
    json[list] = json[list]?.filter((name) => kept.includes(name));
  }
  delete json.animations;
  if (appearance) return;
  for (const key of ['images', 'textures', 'samplers', 'materials'] as const) delete json[key];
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

export async function openGltf(
  bytes: Uint8Array,
  { readSibling, appearance }: ParseMeshOptions,
): Promise<JSONDocument> {
  const { json, resources } = splitFile(bytes);
  if (!String(json?.asset?.version).startsWith('2.')) throw new InputError('this is not a glTF 2 file');
  renameMeshopt(json);
  dropUnused(json, appearance);
  checkClaimedSizes(json);
  for (const { uri } of json.buffers ?? []) {
    if (!uri || uri.startsWith('data:')) continue;
    if (isAbsolute(uri)) {
      throw new InputError(`its buffer ${quote(uri)} is a URL or an absolute path, and only files beside it are read`);
    }
    if (!readSibling) throw new InputError(`it needs the file ${quote(uri)} as well: export it as one .glb`);
    resources[uri] = new Uint8Array(await readSibling(decodePath(uri)));
  }
  // Most images are maps of normals or roughness, so one is opened only when a material asks for it.
  for (const { uri } of json.images ?? []) if (uri && !uri.startsWith('data:')) resources[uri] ??= new Uint8Array(0);
  return { json, resources };
}
