import { dirname, join } from 'node:path';
import { LimitError, type Mesh } from '@viewsphere/core';
import { lookAt, readBytes, readStart } from '../files/read-file.ts';
import type { ReadMeshOptions } from './options.ts';
import { parseMesh } from './parse-mesh.ts';

const HEADER_BYTES = 65_536;
const LARGE_FILE_BYTES = 100_000_000;

/** Most formats state their size first, so the start alone is enough to refuse a mesh. */
async function checkStatedSize(path: string): Promise<void> {
  await parseMesh(readStart(path, HEADER_BYTES), path).catch((error: unknown) => {
    if (error instanceof LimitError) throw error;
  });
}

/**
 * Reads glTF, GLB, OBJ, STL, PLY or OFF, in the file's own axes and units.
 *
 * @example
 * const { positions, triangles } = await readMesh('part.stl');
 * const { colours, materials } = await readMesh('scan.obj', { appearance: true, onWarning: console.warn });
 */
export async function readMesh(path: string, options?: ReadMeshOptions): Promise<Mesh> {
  if (Number(lookAt(path)?.size) > LARGE_FILE_BYTES) await checkStatedSize(path);
  return parseMesh(readBytes(path), path, {
    ...options,
    decodeImage: async (bytes, maxSide) => (await import('../images/read-image.ts')).decodeTexture(bytes, maxSide),
    readSibling: (name) => readBytes(join(dirname(path), name)),
    loadDraco: async () => (await import('draco3dgltf')).default.createDecoderModule(),
  });
}
